package io.addrmatch.core.retrieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GramIndexTest {
    @Test
    void findsWhatAMapFinds() {
        Random random = new Random(1);
        int[] grams = random.ints(3000).toArray();
        Map<Integer, Set<Integer>> expected = new HashMap<>();
        GramIndex.Builder builder = new GramIndex.Builder();
        for (int i = 0; i < 30_000; i++) {
            int gram = grams[random.nextInt(2000)];
            int place = random.nextInt(100);
            builder.add(gram, place, 1 + random.nextInt(GramIndex.MAX_IMPACT));
            expected.computeIfAbsent(gram, g -> new TreeSet<>()).add(place);
        }

        GramIndex index = builder.build();

        for (int gram : grams) {
            int entry = index.find(gram);
            assertThat(IntStream.range(0, index.frequency(entry)).map(n -> index.document(entry, n)))
                    .containsExactlyElementsOf(expected.getOrDefault(gram, Set.of()));
        }
    }
}
