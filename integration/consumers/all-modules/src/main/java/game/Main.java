package game;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Replicated;
import dev.colonnade.ecs.annotation.Saved;
import dev.colonnade.ecs.annotation.ShowInEditor;
import dev.colonnade.ecs.inspector.Inspector;
import dev.colonnade.ecs.replication.ReplicationClient;
import dev.colonnade.ecs.replication.ReplicationServer;
import dev.colonnade.ecs.scene.Scenes;
import game.settings.Gravity;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Uses every published module. */
public final class Main {
  @Saved
  @Replicated
  @Component(showInEditor = true)
  record Health(int points) {}

  /** Its package is not open to the inspector. */
  @ShowInEditor
  record Score(int points) {}

  static void main() throws IOException {
    try (World original = World.create();
        World world = World.create()) {
      original.spawn(new Health(42));
      Scenes.save(original, Path.of("scene.json"));
      world.register(Main_HealthType.INSTANCE);
      IO.println(
          "loaded " + Scenes.load(world, Path.of("scene.json")).getFirst().get(Health.class));

      printReplica(original);

      world.setResource(new Gravity(9.5f));
      world.setResource(new Score(7));
      printInspectorResponses(world);
    }
  }

  private static void printReplica(World serverWorld) {
    try (World clientWorld = World.create()) {
      clientWorld.register(Main_HealthType.INSTANCE);
      ReplicationClient client = ReplicationClient.create(clientWorld, _ -> {});
      ReplicationServer server = ReplicationServer.create(serverWorld);
      server.addClient(client::receive);
      long id = serverWorld.spawn(new Health(7)).id();
      server.send();
      IO.println("replicated " + client.findEntity(id).get(Health.class));
    }
  }

  private static void printInspectorResponses(World world) {
    URI address = Inspector.start(world).address();
    try (HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
      for (String path :
          List.of("", "api/status", "api/tables", "api/entity?id=0v1", "api/resources")) {
        CompletableFuture<HttpResponse<String>> response =
            client.sendAsync(
                HttpRequest.newBuilder(address.resolve(path)).build(),
                HttpResponse.BodyHandlers.ofString());
        while (!response.isDone()) {
          world.update(1f / 60);
        }
        IO.println("/" + path + " " + response.join().statusCode() + " " + response.join().body());
      }
    }
  }
}
