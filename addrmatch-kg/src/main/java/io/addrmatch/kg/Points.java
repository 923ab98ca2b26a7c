package io.addrmatch.kg;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Location;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.spi.Conversion;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the points of a graph in the coordinate system that the caller wants. */
final class Points {
    private final DivisionGraph graph;
    private final @Nullable Gazetteer gazetteer;
    private final Conversion bundled;
    private final Conversion table;

    /** Unless another system is wanted, all points are in that of the compounds, if it is declared. */
    Points(
            DivisionGraph graph,
            @Nullable Gazetteer gazetteer,
            Optional<CoordinateSystem> declared,
            Optional<CoordinateSystem> wanted) {
        this.graph = graph;
        this.gazetteer = gazetteer;
        this.bundled = Conversion.of(Optional.of(CoordinateSystem.GCJ02), wanted.or(() -> declared));
        this.table = gazetteer != null && gazetteer.hasPoints() ? Conversion.of(declared, wanted) : Conversion.NONE;
    }

    /** A township's compounds say better than the bundled centre where its people live. */
    Optional<Location> centre(int node) {
        Optional<Location> ofCompounds =
                gazetteer != null && graph.rank(node) == Rank.TOWNSHIP && !graph.hasEditedCentre(node)
                        ? gazetteer.centre(node).map(table::apply)
                        : Optional.empty();
        return ofCompounds.or(() -> graph.centre(node).map(bundled::apply));
    }

    Location ofTable(Location point) {
        return table.apply(point);
    }
}
