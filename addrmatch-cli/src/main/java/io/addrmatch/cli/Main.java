package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.logging.LogManager;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code addrmatch} command. It exits with 0 when done, 1 when it failed, and 2 on wrong options. */
@Command(
        name = "addrmatch",
        description = "Turns messy address text into places, without leaving this machine.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpAutoWidth = true,
        subcommands = {
            ParseCommand.class,
            GraphCommand.class,
            GeocodeCommand.class,
            IndexCommand.class,
            VerifyCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "error");
        // Lucene announces through this logger which of its fast paths the JDK allows.
        LogManager.getLogManager().reset();
        PrintWriter out = new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        try {
            System.exit(run(out, err, args));
        } catch (OutOfMemoryError e) {
            err.println("addrmatch: out of memory; allow more, as in JAVA_OPTS=-Xmx4g");
            System.exit(CommandLine.ExitCode.SOFTWARE);
        }
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        int status = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Charset.class, Main::encoding)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Main::wrongOptions)
                .setExecutionExceptionHandler(Main::failed)
                .execute(args);
        if (out.checkError()) {
            err.println("addrmatch: the output could not be written");
            return CommandLine.ExitCode.SOFTWARE;
        }
        return status;
    }

    private static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new CommandLine.TypeConversionException("no such encoding; try UTF-8, GB18030, Big5 or UTF-16");
        }
    }

    private static int wrongOptions(ParameterException problem, String[] args) {
        CommandLine command = problem.getCommandLine();
        // An argument that is not recognised may be somebody's address.
        boolean mayBeText = problem instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().stream().allMatch(argument -> argument.matches("-*[a-z-]+"));
        command.getErr()
                .println("addrmatch: "
                        + (mayBeText
                                ? "an argument is not recognised; put -- before a text that starts with a dash"
                                : problem.getMessage()));
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    /** Gives a one-line reason for what a user can mend. Anything else is a bug, and keeps its stack trace. */
    private static int failed(Exception thrown, CommandLine command, ParseResult parsed) throws Exception {
        Exception problem =
                thrown instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : thrown;
        if (!(problem instanceof IOException || problem instanceof IllegalArgumentException)) {
            throw problem;
        }
        String cause = problem instanceof NoSuchFileException
                ? ": no such file"
                : problem instanceof AccessDeniedException ? ": permission denied" : "";
        command.getErr().println("addrmatch: " + problem.getMessage() + cause);
        return CommandLine.ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"addrmatch " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
