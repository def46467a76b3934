package dev.colonnade.ecs.inspector;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An inspected game in a child JVM, with a debugger attached over loopback. */
final class GameProcess implements AutoCloseable {
  private final Process process =
      startJvm(
          GameProcess.class,
          "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0");
  final VirtualMachine debugger;
  final ApiClient client;

  GameProcess() throws IOException, IllegalConnectorArgumentsException {
    AttachingConnector connector =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(candidate -> candidate.name().equals("com.sun.jdi.SocketAttach"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue(readLastWord());
    client = new ApiClient(URI.create(readLastWord()));
    debugger = connector.attach(arguments);
  }

  private String readLastWord() throws IOException {
    String line = process.inputReader().readLine();
    return line.substring(line.lastIndexOf(' ') + 1);
  }

  static Process startJvm(Class<?> mainClass, String... options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass.getName()));
    return new ProcessBuilder(command).start();
  }

  /** Runs until the parent process closes its standard input or exits. */
  static void main() throws IOException {
    try (RunningWorld game = new RunningWorld()) {
      game.setFrameInterval(Duration.ofMillis(16));
      game.spawnEntity(new Health(5));
      game.runBetweenFrames(() -> game.world.system("idle").run(() -> {}));
      System.in.readAllBytes();
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
