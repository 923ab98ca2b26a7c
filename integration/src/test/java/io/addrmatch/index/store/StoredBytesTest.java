package io.addrmatch.index.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.Location;
import io.addrmatch.Place;
import java.util.HexFormat;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredBytesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            grams with no starts                  | 0 | 000000000000000000000000
            postings beyond their array           | 0 | 01000000070000000200000000000000090000000000000000
            a posting of no document              | 0 | 010000000700000002000000000000000100000001000000ffffff7f
            an array longer than its file         | 1 | ffffff7f
            a point off the globe                 | 1 | 0100000000000000ffffffffffffff7f0000000000000000
            a profile that is cut short           | 2 | 00
            tokens of a huge length               | 2 | ffffff7f
            a string of a huge length             | 3 | ffffffff07
            a place with no id                    | 3 | 0000000000
            vectors of a huge width               | 4 | 7ffffffc
            vectors of a width that is not even   | 4 | 00000001
            a key of a negative length            | 4 | 00000004ffffffff
            """)
    void malformedBytesAreRefused(String what, int format, String hex) {
        assertThat(StoredBytesFuzzer.accepts(format, HexFormat.of().parseHex(hex)))
                .as(what)
                .isFalse();
    }

    @Test
    void soundBytesAreAccepted() {
        BytesRef place = PlaceCodec.encode(Place.of("1", "翠微苑", "", new Location(1, 1)));

        assertThat(StoredBytesFuzzer.accepts(3, place.bytes)).isTrue();
    }
}
