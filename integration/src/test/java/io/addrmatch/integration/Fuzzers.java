package io.addrmatch.integration;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.AddressParser;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.ParseOptions;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** The targets of {@code scripts/fuzz}, but for the stored formats. */
public final class Fuzzers {
    private Fuzzers() {}

    /** Reads UTF-8, so that a corpus of addresses is a start. Two characters of private use stand for lone surrogates. */
    static String text(byte[] bytes) {
        return new String(bytes, UTF_8).replace('\uE000', '\uD83D').replace('\uE001', '\uDE00');
    }

    public static final class Normaliser {
        private Normaliser() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            Invariants.ofNormaliser(text(bytes));
        }
    }

    /** Both parsers, and the geocoder. */
    public static final class Parser {
        private static final List<AddressParser> PARSERS =
                List.of(AddressParser.china(), Samples.parser(ParseOptions.builder()));
        private static final Geocoder GEOCODER = Samples.geocoder(GeocodeOptions.builder());

        private Parser() {}

        public static void fuzzerTestOneInput(byte[] bytes) {
            String text = text(bytes);
            PARSERS.forEach(parser -> Invariants.ofParse(text, parser.parse(text)));
            Invariants.ofGeocode(GEOCODER.geocode(text));
        }
    }

    /** A table in the text format that its first byte picks is read or refused. */
    public static final class Tables {
        private static final List<String> FORMATS = List.of("csv", "jsonl", "geojson");

        private Tables() {}

        public static boolean read(byte[] bytes) {
            try {
                PlaceFile.read(TableFile.of(new ByteArrayInputStream(bytes, 1, bytes.length - 1))
                        .format(FORMATS.get(Math.floorMod(bytes[0], FORMATS.size()))));
                return true;
            } catch (IOException refused) {
                return false;
            }
        }

        public static void fuzzerTestOneInput(byte[] bytes) {
            if (bytes.length > 0) {
                read(bytes);
            }
        }
    }
}
