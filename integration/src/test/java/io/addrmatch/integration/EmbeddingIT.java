package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in other people's programs: Flink, Python, and a JVM that uses modules. */
class EmbeddingIT {
    private static final Path LIB = Samples.ROOT.resolve("addrmatch-cli/target/lib");
    private static final Path EXAMPLES = Samples.ROOT.resolve("examples");
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final String ADDRESS = "张先生 13800000000 杭州余航区五常街道文一西路969号3幢2单元101室";

    @TempDir
    Path folder;

    private static List<Path> files(Path under, String name) throws IOException {
        try (Stream<Path> all = Files.walk(under)) {
            return all.filter(file -> file.getFileName().toString().matches(name))
                    .toList();
        }
    }

    /** The jars are in the job's own class loader, as they are if they are shaded into its jar. */
    @Test
    void flinkJobParsesAFile() throws IOException, InterruptedException {
        Files.write(folder.resolve("in.txt"), List.of(ADDRESS, "你好"));
        Files.writeString(folder.resolve("config.yaml"), """
                execution.runtime-mode: batch
                rest.bind-address: 127.0.0.1
                rest.bind-port: 0
                jobmanager.bind-host: 127.0.0.1
                taskmanager.bind-host: 127.0.0.1
                taskmanager.host: 127.0.0.1
                """);

        new Shell(folder)
                .with("FLINK_CONF_DIR", folder)
                .run(
                        // Flink does not start on JDK 25.
                        Shell.tool("oldest/lib/jvm/bin/java"),
                        "-Djava.io.tmpdir=" + folder,
                        "--add-opens=java.base/java.util=ALL-UNNAMED",
                        "-cp",
                        Shell.tool("flink/pyflink/lib") + "/*",
                        "org.apache.flink.client.cli.CliFrontend",
                        "run",
                        "--target",
                        "local",
                        files(LIB, "(?!slf4j|log4j).*\\.jar").stream()
                                .map(jar -> "--classpath=" + jar.toUri())
                                .toList(),
                        "--class",
                        "io.addrmatch.examples.FlinkJob",
                        files(EXAMPLES.resolve("target"), "addrmatch-examples-.*\\.jar")
                                .get(0),
                        folder.resolve("in.txt"),
                        folder.resolve("out"))
                .succeeded();

        assertThat(files(folder.resolve("out"), "part-.*").stream()
                        .flatMap(part -> Samples.unchecked(() -> Files.readAllLines(part)).stream()))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line)
                                .startsWith("MATCHED\t330110005\t")
                                .contains("五常街道")
                                .doesNotContain("张先生", "138"),
                        line -> assertThat(line).startsWith("NO_MATCH"));
    }

    @Test
    void pandasParsesAColumnThroughJpype() throws IOException, InterruptedException {
        Files.write(folder.resolve("in.csv"), List.of("id,address", "007," + ADDRESS, "008,"));

        new Shell(folder)
                .with("PYTHONPATH", Shell.tool("pandas"))
                .with("JAVA_HOME", System.getProperty("java.home"))
                .run(
                        Shell.tool("python/bin/python"),
                        EXAMPLES.resolve("parse_with_pandas.py"),
                        LIB,
                        "in.csv",
                        "out.csv")
                .succeeded();

        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("id,address,status,code,masked"),
                        line -> assertThat(line).startsWith("007," + ADDRESS + ",MATCHED,330110005,"),
                        line -> assertThat(line).isEqualTo("008,,INVALID,,"));
    }

    @Test
    void everyJarIsANamedModuleAndTheParserRunsFromTheModulePath() throws IOException, InterruptedException {
        String modules = files(LIB, "addrmatch-.*\\.jar").stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        String others = Stream.concat(
                        files(LIB, "(?!addrmatch-).*\\.jar").stream(), Stream.of(EXAMPLES.resolve("target/classes")))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));

        String output = new Shell(folder)
                .run(
                        JAVA,
                        "--module-path",
                        modules,
                        "--add-modules",
                        Stream.of("", ".core", ".onnx", ".index", ".kg", ".llm", ".train", ".batch")
                                .map(suffix -> "io.addrmatch" + suffix)
                                .collect(Collectors.joining(",")),
                        "-cp",
                        others,
                        "io.addrmatch.examples.ParseList")
                .succeeded();

        assertThat(output).contains("330110005 ");
    }
}
