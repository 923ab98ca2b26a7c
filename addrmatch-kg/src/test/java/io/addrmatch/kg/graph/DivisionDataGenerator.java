package io.addrmatch.kg.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Rebuilds the generated resources of this package. The arguments are the folder that {@code regenerate.sh} fills, and
 * the folder to write to.
 */
final class DivisionDataGenerator {
    private static final int YEAR = 2023;

    /** The cities that have no districts, though the national table gives each a row at that level. */
    private static final Set<String> FALSE_DISTRICTS = Set.of("441900", "442000", "460400", "620201");

    private DivisionDataGenerator() {}

    public static void main(String[] args) throws IOException {
        Path in = Path.of(args[0]);
        Path out = Path.of(args[1]);
        SortedMap<String, String> current = readYear(in.resolve(String.valueOf(YEAR)));
        addHongKongMacaoAndTaiwan(in.resolve(YEAR + "/HK-MO-TW.json"), current);

        SortedMap<Long, String> byKey = new TreeMap<>();
        current.forEach((code, name) -> byKey.put(DivisionTable.key(code), name));
        DivisionTable.empty(YEAR).with(byKey).write(Files.newOutputStream(out.resolve(BundledDivisions.TABLE)));

        Successors successors = new Successors(current);
        for (String year : List.of("2021", "2019", "2016")) {
            successors.addTable(readYear(in.resolve(year)));
        }
        successors.addTimeline(Files.readString(in.resolve("data.py")));
        write(
                out.resolve(BundledDivisions.FORMER_NAMES),
                "The successor's code, the old name's depth (0 is a province), and the old name.",
                successors.lines());
        write(
                out.resolve(BundledDivisions.CENTRES),
                "A code, and its centre's longitude and latitude in GCJ-02.",
                centres(in.resolve("adcodes.csv"), current, successors));
    }

    private static SortedMap<String, String> readYear(Path folder) throws IOException {
        SortedMap<String, String> names = new TreeMap<>();
        for (String file : List.of("provinces", "cities", "areas", "streets", "villages")) {
            for (String line : Files.readAllLines(folder.resolve(file + ".csv"))) {
                String[] cells = line.replace("\"", "").split(",", -1);
                boolean placeholder = cells[1].matches("市辖区|县|.*直辖县级行政区划") || FALSE_DISTRICTS.contains(cells[0]);
                if (cells[0].matches("\\d+") && !placeholder) {
                    names.put(
                            cells[0],
                            file.equals("villages")
                                    ? villageName(cells[1].strip())
                                    : cells[1].strip().replaceAll("(?<=街道|地区)办事处$", ""));
                }
            }
        }
        return names;
    }

    /** The table lists committees, such as 多福巷社区居委会, where an address names the place. */
    private static String villageName(String committee) {
        return committee
                .replaceAll("(?<=.(社区|嘎查|村))(居民委员会|居委会|村民委员会|村委会|委员会)$", "")
                .replaceAll("(?<=.)(村民委员会|村委会)$", "村")
                .replaceAll("(?<=.)(居民委员会|居委会)$", "社区");
    }

    /** These have no official codes below the province, so they are numbered as they come. */
    private static void addHongKongMacaoAndTaiwan(Path file, Map<String, String> names) throws IOException {
        Map<String, Integer> provinces = Map.of("台湾省", 71, "香港特别行政区", 81, "澳门特别行政区", 82);
        int province = 0;
        int city = 0;
        int district = 0;
        for (Matcher name = Pattern.compile("\"([^\"（]+)[^\"]*\"(: [{\\[])?").matcher(Files.readString(file));
                name.find(); ) {
            if (name.group(2) == null) {
                names.put(String.valueOf(++district), name.group(1));
            } else if (name.group(2).endsWith("{")) {
                province = provinces.get(name.group(1));
                city = province * 100;
                names.put(String.valueOf(province), name.group(1));
            } else {
                district = ++city * 100;
                // The groups that Hong Kong's and Macao's districts are listed in are not divisions.
                if (province == 71) {
                    names.put(String.valueOf(city), name.group(1));
                }
            }
        }
    }

    private static List<String> centres(Path file, Map<String, String> current, Successors successors)
            throws IOException {
        Map<String, String> centres = new TreeMap<>();
        for (String line : Files.readAllLines(file)) {
            String[] cells = line.split(",", -1);
            if (cells[0].matches("\\d{6}0{6}") && !cells[2].isEmpty()) {
                String code = cells[0].substring(0, 6).replaceAll("(00)+$", "");
                String now = cells[1].equals(current.get(code)) ? code : successors.withSameStem(code, cells[1]);
                if (now != null && now.length() == code.length()) {
                    centres.putIfAbsent(now, now + " " + cells[2] + " " + cells[3]);
                }
            }
        }
        return List.copyOf(centres.values());
    }

    private static void write(Path file, String columns, Collection<String> lines) throws IOException {
        Files.write(
                file,
                Stream.concat(Stream.of("# Generated by DivisionDataGenerator. " + columns), lines.stream())
                        .toList());
    }
}
