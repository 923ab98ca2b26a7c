package io.addrmatch.benchmarks;

import io.addrmatch.AddressParser;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.ParseLabel;
import io.addrmatch.ParseOptions;
import io.addrmatch.batch.LabelFile;
import io.addrmatch.batch.evaluation.GeocodeEvaluation;
import io.addrmatch.batch.evaluation.ParseEvaluation;
import io.addrmatch.batch.evaluation.PlaceCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The jar's command: a sweep of the settings that trade accuracy for speed, or else JMH's own. */
@Command(
        name = "java -jar benchmarks.jar",
        mixinStandardHelpOptions = true,
        description = {
            "Sweeps Top-K and the buffer radius over labelled queries, and recommends a setting. With no arguments it runs on the sample.",
            "Arguments that do not start with -- go to JMH; -l lists its suites."
        })
public final class Tuning implements Callable<Integer> {
    @Option(names = "--index", paramLabel = "DIR", description = "Your index.")
    private String index = Inputs.SAMPLE;

    @Option(names = "--graph", paramLabel = "DIR", description = "Or your graph, for which only Top-K is swept.")
    private Optional<String> graph = Optional.empty();

    @Option(
            names = "--queries",
            paramLabel = "FILE",
            description = "Labelled texts, as 'addrmatch evaluate' takes them.")
    private String queries = Inputs.SAMPLE;

    @Option(names = "--loss", paramLabel = "POINTS", description = "The accuracy that speed may cost (default: 0.2).")
    private double loss = 0.2;

    @Option(
            names = "--top-k",
            paramLabel = "K",
            split = ",",
            defaultValue = "5,10,15,20,50",
            description = "Default: ${DEFAULT-VALUE}.")
    private List<Integer> topKs = new ArrayList<>();

    @Option(
            names = "--buffer",
            paramLabel = "METRES",
            split = ",",
            defaultValue = "0,500,1000",
            description = "Default: ${DEFAULT-VALUE}.")
    private List<Integer> buffers = new ArrayList<>();

    @Option(names = "--seconds", paramLabel = "N", description = "How long each setting is timed (default: 2).")
    private int seconds = 2;

    private Tuning() {}

    public static void main(String[] args) throws IOException {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "error");
        java.util.logging.LogManager.getLogManager().reset();
        if (args.length > 0 && !args[0].startsWith("--")) {
            org.openjdk.jmh.Main.main(args);
            return;
        }
        System.exit(new CommandLine(new Tuning())
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    command.getErr().println(problem);
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, RunnerException {
        if (queries.equals(Inputs.SAMPLE) != (index.equals(Inputs.SAMPLE) && graph.isEmpty())
                || !(loss >= 0)
                || seconds < 1) {
            throw new IllegalArgumentException(
                    "--queries goes with --index or --graph, --loss is 0 or more, and --seconds 1 or more");
        }
        System.out.println(new Sweep(graph.isPresent() ? sweepGraph(graph.get()) : sweepIndex()).report(loss));
        return 0;
    }

    private List<Sweep.Setting> sweepIndex() throws IOException, RunnerException {
        List<PlaceCase> cases = LabelFile.placeCases(Inputs.queries(queries));
        Path folder = Inputs.index(index);
        List<Sweep.Setting> settings = new ArrayList<>();
        for (int topK : topKs) {
            for (int buffer : buffers) {
                try (Geocoder geocoder = Geocoder.open(
                        folder,
                        GeocodeOptions.builder().topK(topK).bufferMetres(buffer).build())) {
                    settings.add(time(
                            "--top-k " + topK + " --buffer " + buffer,
                            GeocodeEvaluation.right(geocoder, cases),
                            settings.isEmpty(),
                            suite(GeocodeBenchmark.class, topK)
                                    .param("engine", "ADDRMATCH")
                                    .param("index", folder.toString())
                                    .param("buffer", String.valueOf(buffer))));
                }
            }
        }
        return settings;
    }

    private List<Sweep.Setting> sweepGraph(String folder) throws IOException, RunnerException {
        List<ParseLabel> cases = LabelFile.addressCases(Inputs.queries(queries));
        List<Sweep.Setting> settings = new ArrayList<>();
        for (int topK : topKs) {
            try (AddressParser parser = AddressParser.open(
                    Path.of(folder), ParseOptions.builder().topK(topK).build())) {
                settings.add(time(
                        "--top-k " + topK,
                        ParseEvaluation.right(parser, cases),
                        settings.isEmpty(),
                        suite(ParseBenchmark.class, topK).param("graph", folder)));
            }
        }
        return settings;
    }

    private ChainedOptionsBuilder suite(Class<?> benchmark, int topK) {
        return new OptionsBuilder()
                .include(benchmark.getName() + "\\.")
                .param("queries", queries)
                .param("topK", String.valueOf(topK));
    }

    /** All settings run the same code, so they share this JVM and the first one's longer warm-up. */
    private Sweep.Setting time(String options, double right, boolean cold, ChainedOptionsBuilder suite)
            throws RunnerException {
        System.err.println("Timing " + options);
        Statistics micros = new Runner(suite.forks(0)
                        .mode(Mode.SampleTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .warmupIterations(cold ? 8 : 1)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(1)
                        .measurementTime(TimeValue.seconds(seconds))
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics();
        return new Sweep.Setting(options, right, micros.getMean(), micros.getPercentile(50), micros.getPercentile(99));
    }
}
