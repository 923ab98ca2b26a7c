package io.addrmatch.cli;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Device;
import io.addrmatch.batch.ChangeFile;
import io.addrmatch.train.IndexUpdate;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "update",
        description = "Adds, changes and deletes places of an index by id, in one step and without training.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class UpdateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--index", required = true, paramLabel = "DIR", description = "The index to change.")
    private Path index;

    @Option(
            names = "--places",
            paramLabel = "FILE",
            description = "Places to add or replace, each with an id, and perhaps an action: add, change or delete.")
    private Optional<Path> places = Optional.empty();

    @Option(names = "--delete", paramLabel = "ID", description = "A place to delete. May be repeated.")
    private List<String> delete = new ArrayList<>();

    @Option(
            names = "--crs",
            paramLabel = "wgs84|gcj02|bd09",
            description = "Of these places (default: the index's own, or wgs84 for GeoJSON).")
    private Optional<CoordinateSystem> coordinateSystem = Optional.empty();

    @Option(
            names = "--device",
            paramLabel = "auto|cpu|cuda[:N]",
            description = "Where the encoder runs (default: auto).")
    private Device device = Device.AUTO;

    @Mixin
    private InputOptions input;

    @Override
    public Integer call() throws IOException {
        Usage.require(spec, places.isPresent() || !delete.isEmpty(), "give --places FILE or --delete ID");
        IndexUpdate update = new IndexUpdate().device(device);
        coordinateSystem.ifPresent(update::coordinateSystem);
        delete.forEach(update::delete);
        if (places.isPresent()) {
            ChangeFile changes = ChangeFile.read(input.table(places.get()));
            if (coordinateSystem.isEmpty() && SystemOptions.declaredBy(index).isPresent()) {
                changes.coordinateSystem().ifPresent(update::coordinateSystem);
            }
            update.merger(changes.merger());
            changes.put().forEach(update::put);
            changes.add().forEach(update::add);
            changes.change().forEach(update::change);
            changes.delete().forEach(update::delete);
        }
        IndexUpdate.Report report = update.apply(index);
        PrintWriter err = spec.commandLine().getErr();
        err.println(report.added() + " added, " + report.changed() + " changed, " + report.deleted()
                + " deleted; the index has " + report.places() + " places");
        if (report.isRebuildDue()) {
            err.println("A rebuild is due, after " + report.changesSinceBuild()
                    + " changes since the last: addrmatch rebuild " + index
                    + ", with any --labels of the build");
        }
        return 0;
    }
}
