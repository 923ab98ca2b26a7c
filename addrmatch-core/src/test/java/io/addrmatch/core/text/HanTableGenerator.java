package io.addrmatch.core.text;

import com.github.houbb.opencc4j.util.ZhConverterUtil;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Rebuilds {@code readings.txt} and {@code simplified.txt}. The arguments are a folder with the Unicode Character
 * Database's {@code Unihan_Readings.txt}, {@code Unihan_Variants.txt} and {@code EquivalentUnifiedIdeograph.txt}, and
 * the folder to write to.
 */
final class HanTableGenerator {
    private static final char FIRST_RADICAL = 0x2E80;
    private static final char LAST_IDEOGRAPH = 0x9FFF;

    private HanTableGenerator() {}

    public static void main(String[] args) throws IOException {
        Path unicode = Path.of(args[0]);
        Path out = Path.of(args[1]);
        Files.write(out.resolve("readings.txt"), readings(unicode));
        Files.write(out.resolve("simplified.txt"), simplified(unicode));
    }

    private static List<String> readings(Path unicode) throws IOException {
        Path file = unicode.resolve("Unihan_Readings.txt");
        Map<Character, String> standard = unihan(file, "kTGHZ2013");
        Map<String, StringBuilder> usual = new TreeMap<>();
        Map<String, StringBuilder> other = new TreeMap<>();
        unihan(file, "kMandarin").forEach((character, customary) -> {
            Map<String, StringBuilder> rank = usual;
            for (String syllable : syllables(customary + " " + standard.getOrDefault(character, ""))) {
                rank.computeIfAbsent(syllable, s -> new StringBuilder()).append(character);
                rank = other;
            }
        });
        List<String> lines = new ArrayList<>(List.of(
                "# Generated from Unihan by HanTableGenerator.",
                "# A syllable, the characters usually read so, and those that are sometimes read so."));
        usual.forEach((syllable, characters) -> lines.add(
                (syllable + " " + characters + " " + other.getOrDefault(syllable, new StringBuilder())).strip()));
        return lines;
    }

    private static List<String> syllables(String field) {
        return Stream.of(field.strip().split(" "))
                .map(entry -> java.text.Normalizer.normalize(entry, java.text.Normalizer.Form.NFD))
                .map(entry -> entry.replace("u\u0308", "v").replaceAll("[^a-z]", ""))
                .distinct()
                .toList();
    }

    private static List<String> simplified(Path unicode) throws IOException {
        Map<Character, Character> folds = new TreeMap<>();
        for (String line : Files.readAllLines(unicode.resolve("EquivalentUnifiedIdeograph.txt"))) {
            if (line.matches("2E\\w\\w +; \\w{4} .*")) {
                folds.put(hex(line), hex(line.substring(line.indexOf(';') + 2)));
            }
        }
        unihan(unicode.resolve("Unihan_Variants.txt"), "kSimplifiedVariant").forEach((character, variants) -> {
            if (variants.matches("U\\+\\w{4}")) {
                folds.put(character, hex(variants.substring(2)));
            }
        });
        for (char c = FIRST_RADICAL; c <= LAST_IDEOGRAPH; c++) {
            List<String> forms = Objects.requireNonNullElse(ZhConverterUtil.toSimple(c), List.of());
            // A character that is also a simplified one, such as the 乾 of 乾县, stays as it is.
            if (forms.contains(String.valueOf(c))) {
                folds.remove(c);
            } else if (!forms.isEmpty() && forms.get(0).length() == 1) {
                folds.put(c, forms.get(0).charAt(0));
            }
        }
        StringJoiner pairs = new StringJoiner(" ");
        folds.forEach((from, to) -> pairs.add("" + from + folds.getOrDefault(to, to)));
        return List.of(
                "# Generated from OpenCC and Unihan by HanTableGenerator.",
                "# Pairs of a traditional character or a radical, and its simplified character.",
                pairs.toString().replaceAll("(.{120})", "$1\n").replace(" \n", "\n"));
    }

    private static Map<Character, String> unihan(Path file, String field) throws IOException {
        Map<Character, String> values = new TreeMap<>();
        for (String line : Files.readAllLines(file)) {
            String[] cells = line.split("\t", -1);
            if (cells[0].matches("U\\+[3-9]\\w{3}") && cells[1].equals(field)) {
                values.put(hex(cells[0].substring(2)), cells[2]);
            }
        }
        return values;
    }

    private static char hex(String digits) {
        return (char) Integer.parseInt(digits.substring(0, 4), 16);
    }
}
