package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParseQuery;
import io.addrmatch.Query;
import io.addrmatch.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Seeded properties over texts that are partly addresses and partly any UTF-16 at all. */
class AnyTextTest {
    private static final Geocoder GEOCODER =
            Samples.geocoder(GeocodeOptions.builder().threads(3));
    private static final List<AddressParser> PARSERS =
            List.of(AddressParser.china(), Samples.parser(ParseOptions.builder().threads(3)));

    /** They include what the fuzzers have found. */
    private static List<String> hardTexts() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/hard-texts.txt"));
    }

    private static List<String> texts(int count) throws IOException {
        List<String> texts = new ArrayList<>(hardTexts());
        String pool = String.join("", Samples.TEXTS) + String.join("", texts);
        Random random = new Random(1);
        while (texts.size() < count) {
            StringBuilder text = new StringBuilder();
            for (int piece = random.nextInt(8); piece > 0; piece--) {
                int start = random.nextInt(pool.length() - 12);
                text.append(
                        switch (random.nextInt(6)) {
                            case 0 -> String.valueOf((char) random.nextInt(1 << 16));
                            case 1 -> Character.toString(random.nextInt(random.nextBoolean() ? 0x20000 : 0x80));
                            default -> pool.substring(start, start + random.nextInt(12));
                        });
            }
            texts.add(text.toString());
        }
        return texts;
    }

    @Test
    void anyTextGivesASoundResult() throws IOException {
        for (String text : texts(20_000)) {
            Assertions.assertThatCode(() -> {
                        Invariants.ofNormaliser(text);
                        PARSERS.forEach(parser -> Invariants.ofParse(text, parser.parse(text)));
                        Invariants.ofGeocode(GEOCODER.geocode(text));
                    })
                    .as(text)
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void batchStreamAndSingleCallsAgree() throws IOException {
        List<Query> queries = texts(2000).stream().map(Query::of).toList();
        List<ParseQuery> addresses = texts(2000).stream().map(ParseQuery::of).toList();

        assertThat(queries.stream().map(GEOCODER::geocode).toList())
                .isEqualTo(GEOCODER.geocodeAll(queries))
                .isEqualTo(GEOCODER.geocodeAll(queries.stream()).toList());
        for (AddressParser parser : PARSERS) {
            assertThat(addresses.stream().map(parser::parse).toList())
                    .isEqualTo(parser.parseAll(addresses))
                    .isEqualTo(parser.parseAll(addresses.stream()).toList());
        }
    }

    @Test
    void emptyOrOverLongTextIsInvalid() {
        for (String text : List.of("", " ，", "朝阳区".repeat(1000), "a".repeat(50_000_000))) {
            assertThat(List.of(
                            GEOCODER.geocode(text).status(),
                            PARSERS.get(1).parse(text).status()))
                    .containsOnly(Status.INVALID);
        }
    }
}
