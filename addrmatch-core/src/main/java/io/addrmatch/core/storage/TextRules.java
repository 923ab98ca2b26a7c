package io.addrmatch.core.storage;

import io.addrmatch.core.reading.AddressReader;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.WordFiles;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Identifies the way that text is read. What was stored under other rules must be rebuilt. */
final class TextRules {
    /** Raise this when a change to the code changes the tokens, spans or grams of any text. */
    private static final int VERSION = 3;

    private static final List<String> WORD_LISTS = List.of(
            "abbreviations.txt",
            "english.txt",
            "legal-forms.txt",
            "numbers.txt",
            "readings.txt",
            "simplified.txt",
            "spellings.txt");

    static final String FINGERPRINT = fingerprint();

    private TextRules() {}

    private static String fingerprint() {
        CRC32C checksum = new CRC32C();
        Stream.concat(WORD_LISTS.stream(), Vocabulary.FILES.stream())
                .forEach(name -> checksum.update(WordFiles.bytes(Vocabulary.class, name)));
        checksum.update(WordFiles.bytes(AddressReader.class, AddressReader.WEIGHTS));
        return VERSION + "-" + Long.toHexString(checksum.getValue());
    }
}
