package io.addrmatch.core.reading;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Tokenizer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReaderTrainingTest {
    private static final LocatedTokens TEXT = Tokenizer.locate("望湖路18号");

    /** The bundled weights would never read it so, which shows that these were learnt. */
    private static final List<Span> ODD =
            List.of(new Span(SpanKind.PERSON, 0, 2), new Span(SpanKind.REMARK, 2, 3), new Span(SpanKind.ROOM, 3, 5));

    @Test
    void storedWeightsReadATextAsItWasLabelled() throws IOException {
        ReaderTraining training = new ReaderTraining();
        for (int i = 0; i < 50; i++) {
            training.learn(TEXT, List.of(), ODD, List.of());
        }
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        training.write(stored);
        Weights weights = Weights.read(stored.toByteArray());
        Lattice lattice = new Lattice(TEXT, 0, List.of());

        assertThat(Viterbi.bestCover(lattice, new Scores(lattice, new Model(weights, weights::row))))
                .isEqualTo(ODD);
    }

    @Test
    void spanThatNoShapeProposesTeachesNothing() {
        assertThat(new ReaderTraining().learn(TEXT, List.of(), List.of(new Span(SpanKind.ROOM, 0, 5)), List.of()))
                .isFalse();
    }

    @Test
    void packedWeightsAddUpAsTheyWouldOneByOne() {
        Weights weights = new Weights(2);
        int first = weights.add(1);
        int second = weights.add(2);
        int[] values = new Random(1).ints(2L * Weights.PACK, -9000, 9000).toArray();
        for (int i = 0; i < Weights.PACK; i++) {
            weights.set(first + i, values[i]);
            weights.set(second + i, values[Weights.PACK + i]);
        }

        for (int i = 0; i < Weights.PACK; i++) {
            assertThat(Weights.unpack(weights.pack(first) - weights.pack(second), i))
                    .isEqualTo(values[i] - values[Weights.PACK + i]);
        }
    }
}
