package io.addrmatch.cli;

import static io.addrmatch.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewGroupsTest {
    private static final List<String> PARSE = List.of("parse");

    @TempDir
    static Path built;

    private static List<String> geocode;
    private static List<String> parseCompounds;

    @TempDir
    Path work;

    @BeforeAll
    static void build() throws IOException {
        Path places = Files.writeString(
                built.resolve("places.csv"), Files.readString(Path.of("../examples/places.csv")) + """
                101,鸣泉公寓1栋,鸣泉路5号,青澜区,住宅,120.11,30.26
                102,鸣泉公寓2栋,鸣泉路5号,青澜区,住宅,120.111,30.26
                103,张伟烧烤,鸣泉路9号,青澜区,餐饮,120.112,30.26
                """);
        String index = built.resolve("index").toString();
        String graph = built.resolve("graph").toString();
        run("index", "--places", places.toString(), "--out", index, "--crs", "gcj02");
        run("graph", "--compounds", "../examples/compounds.csv", "--area", "杭州市西湖区", "--out", graph);
        geocode = List.of("geocode", "--index", index);
        parseCompounds = List.of("parse", "--graph", graph);
    }

    @Test
    void oneEstateIsOneRowWithNoNamesAndOneDecisionSettlesIt() throws IOException {
        String rows = "text\n听澜花园3栋201室 张伟 13800138000\n收件人：李娜 13900139000 听澜花园5栋2单元\n听澜花园 放门卫\n";

        assertThat(review(parseCompounds, rows)).containsExactly("听澜花园");
        assertThat(confirmed(parseCompounds, rows, "听澜花园,听澜花园二期", "compound"))
                .containsExactly("听澜花园二期", "听澜花园二期", "听澜花园二期");
    }

    @Test
    void nameThatReadsAsAShopIsLeftOutToo() throws IOException {
        assertThat(review(parseCompounds, "text\n听澜花园5栋 李家旺\n听澜花园3栋 Tom Lee\n听澜花园5栋 鸿运五金店\n"))
                .containsExactly("听澜花园", "听澜花园5栋 鸿运五金店");
    }

    @Test
    void rowWithNoAddressIsNotReviewed() throws IOException {
        assertThat(review(PARSE, "text\n13800138000\n张伟 13800138000\n鼓楼区\n马连道\n"))
                .containsExactly("鼓楼区", "马连道");
        assertThat(review(geocode, "text\n电话：13800138000\n望湖路20号\n")).containsExactly("望湖路20号");
    }

    @Test
    void decisionOnAShopThatIsNamedLikeAPersonHoldsForNoOtherShop() throws IOException {
        assertThat(confirmed(geocode, "text\n望湖路20号 杨国福\n望湖路20号 周大福\n望湖路20号\n", "望湖路20号 杨国福,id:1", "id"))
                .containsExactly("1", "-", "-");
    }

    @Test
    void noneDropsTheDivisionThatWasInDoubt() throws IOException {
        assertThat(confirmed(PARSE, "text\n罗平 建设路15号\n", "罗平 建设路15号,none", "district"))
                .containsExactly("");
    }

    @Test
    void patientWhoIsNamedLikeACompoundIsNotInIt() throws IOException {
        assertThat(review(parseCompounds, "text\n西湖区 患者 闻莺 女\n"))
                .allSatisfy(text -> assertThat(text).doesNotContain("闻莺"));
    }

    @Test
    void geocoderGroupsByHouseNumber() throws IOException {
        String rows = "text\n望湖路20号3栋201室 王芳 13800138000\n望湖路20号 李娜 13900139000\n望湖路22号 李娜 13900139000\n";

        assertThat(review(geocode, rows)).containsExactly("望湖路20号", "望湖路22号");
        assertThat(confirmed(geocode, rows, "望湖路20号,id:1", "id")).containsExactly("1", "1", "-");
    }

    @Test
    void parserKeepsAHouseNumber() throws IOException {
        assertThat(review(PARSE, "text\n鼓楼区幸福路5号2单元301 王芳 13800138000\n鼓楼区幸福路7号\n"))
                .containsExactly("鼓楼区幸福路5号", "鼓楼区幸福路7号");
    }

    @Test
    void buildingStaysWhereTheTableHasBuildings() throws IOException {
        String rows = "text\n鸣泉公寓7栋201室\n鸣泉公寓8栋\n鸣泉公寓2栋\n";

        assertThat(review(geocode, rows)).containsExactly("鸣泉公寓7栋", "鸣泉公寓8栋");
        assertThat(confirmed(geocode, rows, "鸣泉公寓,id:101", "id")).containsExactly("-", "-", "-");
    }

    @Test
    void decisionForOneBuildingSaysNothingOfTheOthers() throws IOException {
        assertThat(confirmed(geocode, "text\n纺织厂宿舍\n纺织厂宿舍2栋\n", "纺织厂宿舍,id:101", "id"))
                .containsExactly("101", "-");
    }

    @Test
    void shopThatReadsAsAPersonIsNotAnAside() throws IOException {
        String rows = "text\n鸣泉路 张伟 13800138000\n鸣泉路 李娜 13900139000\n";

        assertThat(confirmed(geocode, rows, "鸣泉路,id:101", "id")).containsExactly("-", "101");
        assertThat(confirmed(geocode, rows, "鸣泉路 张伟 13800138000,id:103", "id")).containsExactly("103", "-");
    }

    @Test
    void wholeTextHoldsForOtherPeopleButNotForOtherBuildings() throws IOException {
        String rows = "text\n听澜花园3栋 张伟 13800138000\n听澜花园3栋 李娜 13900139000\n听澜花园5栋 张伟 13800138000\n";

        assertThat(confirmed(parseCompounds, rows, "听澜花园3栋 张伟 13800138000,听澜花园一期", "compound"))
                .containsExactly("听澜花园一期", "听澜花园一期", "-");
    }

    @Test
    void decisionsThatDisagreeHoldOnlyForTheirOwnTexts() throws IOException {
        String rows = "text\n朝阳区 张伟 13800138000\n朝阳区 李娜 13900139000\n朝阳区 王芳 13700137000\n";
        String two = "朝阳区 张伟 13800138000,code:110105\n朝阳区 李娜 13900139000,code:220104";

        assertThat(confirmed(PARSE, rows, two, "code")).containsExactly("110105", "220104", "-");
        assertThat(confirmed(PARSE, rows, two + "\n朝阳区,code:110105", "code"))
                .containsExactly("110105", "220104", "110105");
    }

    @Test
    void bareTextAppliesOnlyWithinTheDivisionColumns() throws IOException {
        assertThat(confirmed(
                        PARSE,
                        "省,市,区,地址\n北京市,市辖区,朝阳区,幸福路5号 张伟\n吉林省,长春市,朝阳区,幸福路5号 张伟\n,,朝阳区,幸福路5号 张伟\n",
                        "幸福路5号 张伟,code:110105001",
                        "code"))
                .containsExactly("110105001", "-", "110105001");
        assertThat(confirmed(geocode, "市,区,地址\n云溪市,青澜区,老医院 王芳\n云溪市,松桥区,老医院 王芳\n", "老医院 王芳,id:1", "id"))
                .containsExactly("1", "-");
    }

    @Test
    void everyRowIsSettledByTheReviewRowThatWasWrittenForIt() throws IOException {
        StringBuilder rows = new StringBuilder("text\n");
        for (String place : List.of("鼓楼区幸福小区(东区)", "半山咖啡", "望湖路20号", "张家村", "户籍朝阳区幸福路1号 现住鼓楼区幸福路2号", "")) {
            for (String form : List.of("%s3栋2单元 张伟", "李娜，13900139000，%s，放门卫", "%s（王芳收）", "=%s 501室 13800138000")) {
                rows.append(form.replace("%s", place)).append('\n');
            }
        }
        for (List<String> command : List.of(PARSE, parseCompounds, geocode)) {
            Files.deleteIfExists(work.resolve("review.csv"));
            List<String> open = review(command, rows.toString());
            Path decided = Files.writeString(
                    work.resolve("decided.csv"), "text,decision\n" + String.join(",none\n", open) + ",none\n");
            Files.delete(work.resolve("review.csv"));

            assertThat(open).isNotEmpty().noneMatch(text -> text.contains("13900139000"));
            assertThat(review(
                            Stream.concat(command.stream(), Stream.of("--overrides", decided.toString()))
                                    .toList(),
                            rows.toString()))
                    .isEmpty();
        }
    }

    private List<String> review(List<String> command, String rows) throws IOException {
        Path file = work.resolve("review.csv");
        results(command, rows, "--review", file);
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(",", -1)[0])
                .toList();
    }

    /** Returns a result column, with a dash for each row that no decision settled. */
    private List<String> confirmed(List<String> command, String rows, String decisions, String column)
            throws IOException {
        Path file = Files.writeString(work.resolve("decided.csv"), "text,decision\n" + decisions + "\n");
        return results(command, rows, "--overrides", file).stream()
                .map(row -> row.getField("result_flags").contains("confirmed") ? row.getField("result_" + column) : "-")
                .toList();
    }

    private static List<NamedCsvRecord> results(List<String> command, String rows, String option, Path file)
            throws IOException {
        Run run = Run.pipe(
                rows,
                Stream.concat(command.stream(), Stream.of("--in", "-", option, file.toString()))
                        .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        try (var results = CsvReader.builder().ofNamedCsvRecord(run.out())) {
            return results.stream().toList();
        }
    }
}
