package io.addrmatch.cli;

import io.addrmatch.Geocoder;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.store.IndexFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description = "Checks that each file of an index is whole, and that this version can serve it.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class VerifyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The index.")
    private Path folder;

    @Override
    public Integer call() throws IOException {
        Geocoder.open(folder).close();
        Manifest manifest = StoredFolder.open(folder, IndexFiles.KIND, IndexFiles.FORMAT, (generation, found) -> found);
        PrintWriter out = spec.commandLine().getOut();
        out.println(folder + ": sound; " + manifest.files().size() + " files of format " + manifest.format());
        manifest.properties().forEach((name, value) -> out.println("  " + name + ": " + value));
        return 0;
    }
}
