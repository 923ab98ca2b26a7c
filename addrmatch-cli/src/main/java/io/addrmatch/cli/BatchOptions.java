package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.Progress;
import io.addrmatch.Status;
import io.addrmatch.batch.Batch;
import io.addrmatch.batch.TableFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Where a command's texts come from, and where their results go. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class BatchOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(paramLabel = "TEXT", description = "The texts, if there is no --in.")
    private List<String> texts = new ArrayList<>();

    @Option(names = "--in", paramLabel = "FILE", description = "CSV of texts.")
    private @Nullable Path in;

    @Option(names = "--column", paramLabel = "NAME", description = "Its column of address text.")
    private @Nullable String column;

    @Option(names = "--out", paramLabel = "FILE", description = "Where its results go (default: standard output).")
    private @Nullable Path out;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the input files (default: UTF-8).")
    private Charset encoding = UTF_8;

    TableFile file(Path path) {
        return new TableFile(path, encoding);
    }

    /** Checks these options, and that the output would not replace another file that the command reads. */
    void check(boolean usesColumns, @Nullable Path otherInput) throws IOException {
        require((in == null) != texts.isEmpty(), "give either TEXT or --in FILE");
        require((in == null) == (column == null), "--in FILE and --column NAME go together");
        require(in != null || (out == null && !usesColumns), "--out and the options that name a column need --in FILE");
        require(
                out == null || otherInput == null || !Files.exists(out) || !Files.isSameFile(out, otherInput),
                "--out is an input too; name another file");
    }

    void require(boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), rule);
        }
    }

    /** Runs a step that checks an option's value, and reports its refusal as a wrong option. */
    <T> T checked(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException bad) {
            throw new ParameterException(spec.commandLine(), bad.getMessage());
        }
    }

    void run(Batch<?, ?> batch) throws IOException {
        PrintWriter stdout = spec.commandLine().getOut();
        if (in == null || column == null) {
            batch.run(texts, stdout);
            return;
        }
        Map<Status, Long> counts;
        try (ProgressBars bars = new ProgressBars(spec.commandLine().getErr())) {
            // A bar would be drawn over results that go to the same terminal.
            batch.reportTo(out == null ? Progress.NONE : bars);
            counts = out == null ? batch.run(file(in), column, stdout) : batch.run(file(in), column, out);
        }
        StringJoiner summary = new StringJoiner(", ").setEmptyValue("no rows");
        counts.forEach(
                (status, count) -> summary.add(count + " " + status.name().toLowerCase(Locale.ROOT)));
        stdout.flush();
        spec.commandLine().getErr().println(summary);
    }
}
