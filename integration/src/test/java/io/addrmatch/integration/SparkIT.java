package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.examples.SparkJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs jobs through spark-submit, on a standalone master with two worker processes. */
class SparkIT {
    @TempDir
    Path folder;

    private static Path jar(String module, String ending) throws IOException {
        try (Stream<Path> files = Files.list(Samples.ROOT.resolve(module).resolve("target"))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .findAny()
                    .orElseThrow();
        }
    }

    /** Writes what a single JVM answers. */
    private void writeExpected(Shell shell) throws IOException, InterruptedException {
        List<String> rows = new ArrayList<>(List.of("n,text,home,within,bias,x,y"));
        for (String text :
                Stream.concat(Samples.TEXTS.stream(), LeakTest.texts().stream()).toList()) {
            for (String others : List.of(
                    ",,,120.1,30.25",
                    "长春市,\"120.17,30.3,3000\",\"120.2,30.24\",120.2,30.3",
                    "不存在,bad,,30,120",
                    ",,\"120.2,30.24\",,")) {
                rows.add(rows.size() + ",\"" + text + "\"," + others);
            }
        }
        Files.write(folder.resolve("rows.csv"), rows);
        List<String> in = List.of("--in", "rows.csv", "--out");
        shell.run(Shell.ADDRMATCH, "parse", "--graph", Samples.graph(), "--near-column", "home", in, "parse.jsonl")
                .succeeded();
        shell.run(
                        Shell.ADDRMATCH,
                        "geocode",
                        "--index",
                        Samples.index(),
                        "--within-column",
                        "within",
                        "--near-column",
                        "bias",
                        in,
                        "geocode.jsonl")
                .succeeded();
        shell.run(
                        Shell.ADDRMATCH,
                        "reverse",
                        "--index",
                        Samples.index(),
                        "--field",
                        "lng=x",
                        "--field",
                        "lat=y",
                        "--limit",
                        3,
                        in,
                        "reverse.jsonl")
                .succeeded();
        Files.write(folder.resolve("secrets.txt"), LeakTest.PEOPLE);
    }

    /** Writes what a single JVM answers for several spellings of each of some buildings, with a vague one and a blank one. */
    private void writeExpectedComparisons(Shell shell) throws IOException, InterruptedException {
        List<String> spellings = List.of(
                "杭州市西湖区青澜大道52号听澜花园%d栋502",
                "张先生 13800000000 听澜花园%d幢2单元301",
                "青澜大道52号%d号楼",
                "幸福小区%d栋",
                "北京市幸福小区%d栋",
                "长春市幸福小区%d号楼101",
                "长春市幸福小区%d-1-101",
                "西湖区望湖路%d号",
                "望湖路%d号3楼",
                "");
        List<String> rows = new ArrayList<>(List.of("n,left,right"));
        for (int number = 1; number <= 30; number++) {
            for (String spelling : spellings) {
                rows.add(rows.size() + "," + spelling.formatted(number) + ",听澜花园3栋");
            }
        }
        Files.write(folder.resolve("pairs.csv"), rows);
        List<String> in = List.of("--in", "pairs.csv", "--out");
        shell.run(Shell.ADDRMATCH, "compare", in, "compare.jsonl").succeeded();
        shell.run(Shell.ADDRMATCH, "compare", "--graph", Samples.graph(), in, "compare-graph.jsonl")
                .succeeded();
        shell.run(Shell.ADDRMATCH, "dedupe", "--column", "left", "--level", "building", in, "dedupe.jsonl")
                .succeeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"spark3", "spark4"})
    void clusterGivesTheAnswersOfOneJvmEvenIfAWorkerIsKilled(String version) throws IOException, InterruptedException {
        // With Spark 3.5, the command that writes the expected answers runs on Java 17 too.
        boolean oldest = version.equals("spark3");
        Path home = Shell.tool(version).resolve("pyspark");
        Path sparkClass = home.resolve("bin/spark-class");
        Path all = jar("addrmatch-spark", "-all.jar");
        Shell shell = new Shell(folder)
                .with("SPARK_HOME", home)
                .with("SPARK_LOCAL_IP", "127.0.0.1")
                .with("SPARK_LOCAL_DIRS", folder)
                .with("JAVA_HOME", oldest ? Shell.tool("oldest/lib/jvm") : System.getProperty("java.home"))
                .with("PYSPARK_PYTHON", Shell.tool(oldest ? "oldest/bin/python" : "python/bin/python"))
                .with("SPARK_SCALA_VERSION", oldest ? "2.12" : "2.13")
                .with("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        writeExpected(shell);
        writeExpectedComparisons(shell);
        int port = Shell.freePort();
        String url = "spark://127.0.0.1:" + port;
        List<Object> worker = List.of(
                sparkClass,
                "org.apache.spark.deploy.worker.Worker",
                url,
                "--cores",
                1,
                "--memory",
                "1g",
                "--webui-port",
                0,
                "--work-dir");
        List<Object> submit = List.of(
                home.resolve("bin/spark-submit"),
                "--master",
                url,
                "--jars",
                all,
                "--conf",
                "spark.ui.enabled=false",
                "--conf",
                "spark.driver.host=127.0.0.1");

        try (Shell.Running master = shell.start(
                                sparkClass,
                                "org.apache.spark.deploy.master.Master",
                                "--host",
                                "127.0.0.1",
                                "--port",
                                port,
                                "--webui-port",
                                0)
                        .awaiting("elected leader");
                Shell.Running first = shell.start(worker, "first");
                Shell.Running second = shell.start(worker, "second")) {
            first.awaiting("Successfully registered");
            second.awaiting("Successfully registered");

            String checked = shell.run(
                            submit,
                            "--py-files",
                            all,
                            Path.of("src/test/resources/spark_checks.py").toAbsolutePath(),
                            Samples.index(),
                            Samples.graph(),
                            second.process().pid())
                    .succeeded();

            assertThat(checked).contains("all checks passed");
            assertThat(master.output()).contains("Removing worker");
            assertThat(shell.run("bash", "-c", "cat first/*/*/stderr").output())
                    .containsOnlyOnce("Opened the Geocoder for this JVM")
                    .doesNotContain(LeakTest.PEOPLE);

            String compared = shell.run(
                            submit,
                            "--py-files",
                            all,
                            Path.of("src/test/resources/spark_comparing_checks.py")
                                    .toAbsolutePath(),
                            Samples.graph())
                    .succeeded();
            assertThat(compared).contains("all checks passed");

            shell.run(
                            submit,
                            "--class",
                            SparkJob.class.getName(),
                            jar("examples", "SNAPSHOT.jar"),
                            Samples.index(),
                            Samples.QUERIES,
                            "out")
                    .succeeded();
            assertThat(shell.run("bash", "-c", "cat out/*.csv").output()).contains("雲溪市婦幼保健院,matched,3,");
        }
    }
}
