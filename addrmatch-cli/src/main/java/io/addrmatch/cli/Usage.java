package io.addrmatch.cli;

import io.addrmatch.batch.format.WholeFile;
import io.addrmatch.core.storage.StoredFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reports wrong options as such. */
final class Usage {
    private Usage() {}

    static void require(CommandSpec spec, boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), rule);
        }
    }

    /** Runs a step that checks an option's value. */
    static <T> T checked(CommandSpec spec, Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException bad) {
            throw new ParameterException(spec.commandLine(), bad.getMessage());
        }
    }

    /** Checks that each file to write can be written, and is neither another of them nor one that is read. */
    static void requireApart(CommandSpec spec, List<Path> written, List<Path> read) throws IOException {
        for (int i = 0; i < written.size(); i++) {
            require(spec, !written.get(i).equals(InputOptions.STANDARD), "only --out can be standard output");
            require(
                    spec,
                    !StoredFolder.owns(written.get(i)),
                    written.get(i) + " belongs to an index or a graph; name another file");
            WholeFile.requireWritable(written.get(i));
            for (Path other :
                    Stream.concat(written.stream().limit(i), read.stream()).toList()) {
                require(
                        spec,
                        !isSame(written.get(i), other),
                        written.get(i) + " is an input or another output too; name another file");
            }
        }
    }

    @SafeVarargs
    static List<Path> given(Optional<Path>... files) {
        List<Path> given = new ArrayList<>();
        for (Optional<Path> file : files) {
            file.ifPresent(given::add);
        }
        return given;
    }

    private static boolean isSame(Path target, Path other) throws IOException {
        Path source = other.equals(InputOptions.STANDARD) ? Path.of("/dev/stdin") : other;
        return (Files.isRegularFile(target) && Files.exists(source))
                ? Files.isSameFile(target, source)
                : target.toAbsolutePath()
                        .normalize()
                        .equals(source.toAbsolutePath().normalize());
    }
}
