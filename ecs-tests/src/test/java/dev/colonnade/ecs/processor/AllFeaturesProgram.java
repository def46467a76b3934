package dev.colonnade.ecs.processor;

/** A program that uses every kind of declaration, for tests that compile it in different ways. */
final class AllFeaturesProgram {
  static final String NAME = "game.Main";

  static final String SOURCE =
      """
      public class Main {
        @Slot interface Planar { float x(); Planar x(float value); }
        enum Team { RED, BLUE }
        record Size(int width, int height) { Size() { this(2, 3); } }
        record Hit(int damage) {}
        static class Ids implements Codec<UUID> {
          public Object encode(UUID id) { return id.toString(); }
          public UUID decode(Object data) { return UUID.fromString((String) data); }
        }
        @Saved record Log(List<String> lines) {}
        @Saved @Component(provides = Planar.class, tracked = true) record Position(float x) {}
        @Saved("item") @Component(requires = Position.class)
        record Item(Team team, @Embedded(prefix = "inner") Size size, @SavedWith(Ids.class) UUID id) {
          @OnRemove static void drop(Main_ItemView item, @Res Log log, RemoveCause cause) {
            log.lines().add(cause + " " + item.team() + item.innerHeight());
          }
        }
        @Component record Idle() {}
        @Relation record Targets(Entity target, int since) {}
        @Bundle record Dot(Position position) {}
        @Bundle record IdleDot(Idle idle, Dot dot) {}
        @Query @Without(Idle.class) interface Busy { Entity self(); Main_PositionRef position(); }
        @Query interface Flat { Planar planar(); @Maybe Idle idle(); }

        @Module static class Rules {
          private final float speed;
          Rules(float speed) { this.speed = speed; }
          @Run @After("slide") @Before("watch") @Before("total") void push(Main_BusyBatch batch) {
            for (int row = 0; row < batch.size(); row++) { batch.position().x()[row] *= speed; }
          }
          @Run void slide(Planar planar, @Maybe Main_IdleView idle) { planar.x(planar.x() + (idle == null ? 1 : 0)); }
          @Run @With(Item.class) void watch(@Changed Position moved, @Res Log log) { log.lines().add("" + moved); }
          @Run @RunIf("any") void total(Main_FlatQuery flat, @Res Log log) {
            flat.forEachBatch(batch -> log.lines().add(batch.size() + " at " + batch.planar().x()[0]));
          }
          boolean any(Main_BusyQuery busy) { return !busy.isEmpty(); }
          @Run void aim(Main_TargetsView targets, Main_PositionLookup at, @Res Log log) {
            log.lines().add("aim " + at.x(targets.target()));
          }
          @OnEvent void hit(Hit hit, Entity self) { self.set(new Position(hit.damage())); }
          @OnSet(Position.class) void moved(@Old Position before, @Res Log log) { log.lines().add("was " + before.x()); }
          @OnImport void setUp(World world) { world.provide(Planar.class, Position.class); }
        }

        @Saved @State sealed interface Screen {}
        record Menu() implements Screen {}
        record Playing(int level) implements Screen {}
        @Module @InState(Playing.class) @RunIf("isStarted") static class Flow {
          private final EventWriter<Hit> hits;
          Flow(@Supplied EventWriter<Hit> hits, @Maybe @Res Size absent) { this.hits = absent == null ? hits : null; }
          boolean isStarted(Playing state) { return state.level() > 0; }
          @OnEnter(Playing.class) void enter(Playing state) { hits.write(new Hit(state.level())); }
          @Run void read(EventReader<Hit> hits, @Res Log log) { hits.forEach(hit -> log.lines().add("" + hit)); }
          @OnMatch void match(Main_ItemView item, AddCause cause, @Maybe Screen screen, @Res Log log) {
            log.lines().add(cause + " in " + screen);
          }
          @OnEvent void announce(Menu event, @Res Log log) { log.lines().add("" + event); }
        }

        public static Object run(World world) {
          Log log = new Log(new ArrayList<>());
          world.setResource(log);
          Main_RulesModule.importInto(world, 10);
          Main_FlowModule.importInto(world);
          world.setState(new Playing(4));
          world.emit(new Menu());
          Entity item = world.spawn().add(Item.class);
          world.spawn(new Targets(item, 0));
          Main_IdleDotBundle.spawnMany(world, 2, batch -> batch.dot().position().x()[0] = 7);
          world.update(1);
          item.emit(new Hit(5));
          item.despawn();
          return String.join(", ", log.lines());
        }
      }
      """;

  static final String RESULT =
      "Menu[], ADDED in Playing[level=4], Position[x=10.0], 1 at 10.0, 2 at 7.0, aim 10.0,"
          + " Hit[damage=4], was 10.0, DESPAWNED RED3";

  private AllFeaturesProgram() {}
}
