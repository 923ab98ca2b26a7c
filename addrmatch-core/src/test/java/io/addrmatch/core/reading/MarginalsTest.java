package io.addrmatch.core.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.addrmatch.core.reading.Marginals.Edge;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.WordFiles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MarginalsTest {
    private static final Weights WEIGHTS = Weights.read(WordFiles.bytes(AddressReader.class, AddressReader.WEIGHTS));
    private static final Model MODEL = new Model(WEIGHTS, WEIGHTS::row);
    private static final double[] TRANSITIONS = MODEL.transitionOdds();

    @Test
    void spanIsAsLikelyAsAllCoversThatHaveIt() {
        Lattice lattice = lattice("王显南街9号");
        List<Edge> edges = edges(lattice);
        Map<Edge, Double> sums = new HashMap<>();
        double total = sumCovers(edges, new Span(SpanKind.DIVISION, 0, 0), 1, sums);
        Map<Edge, Double> found = new HashMap<>();

        new Marginals(lattice, TRANSITIONS, edges).forEachSpan(0, found::put);

        assertThat(edges)
                .hasSizeGreaterThan(100)
                .allSatisfy(edge -> assertThat(found.get(edge)).isCloseTo(sums.get(edge) / total, within(1e-9)));
    }

    @Test
    void eachUnitOfALongTextIsSurelyInOneSpan() {
        Lattice lattice = lattice("望湖路18号3栋201室张先生13900000000".repeat(35));
        double[] shares = new double[lattice.units.size];

        new Marginals(lattice, TRANSITIONS, edges(lattice)).forEachSpan(0, (edge, share) -> {
            for (int unit = edge.span().from(); unit < edge.span().to(); unit++) {
                shares[unit] += share;
            }
        });

        assertThat(Arrays.stream(shares)).allSatisfy(share -> assertThat(share).isCloseTo(1, within(1e-6)));
    }

    /** Goes through every way to finish a cover after a span, and credits each edge with the odds of the covers that have it. */
    private static double sumCovers(List<Edge> edges, Span last, double odds, Map<Edge, Double> sums) {
        int previous = (last.to() == 0 ? Model.EDGE : last.kind().index()) * Model.STATES;
        if (last.to() == edges.get(edges.size() - 1).span().to()) {
            return odds * TRANSITIONS[previous + Model.EDGE];
        }
        double total = 0;
        for (Edge edge : edges) {
            if (edge.span().from() == last.to()) {
                double step = TRANSITIONS[previous + edge.span().kind().index()] * Math.exp(edge.score());
                double covers = sumCovers(edges, edge.span(), odds * step, sums);
                sums.merge(edge, covers, Double::sum);
                total += covers;
            }
        }
        return total;
    }

    private static Lattice lattice(String text) {
        return new Lattice(Tokenizer.locate(text), 0, List.of());
    }

    private static List<Edge> edges(Lattice lattice) {
        return Edges.all(lattice, new Scores(lattice, MODEL));
    }
}
