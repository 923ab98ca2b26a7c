package io.addrmatch.kg.comparing;

import static io.addrmatch.kg.comparing.Comparers.CHINA;
import static io.addrmatch.kg.comparing.Comparers.PAIRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.GroupLevel;
import io.addrmatch.spi.Grouping;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DeduplicationTest {
    /** Returns a letter for each text's group, such as "aab". */
    private static String groups(GroupLevel level, String... texts) {
        List<String> ids = CHINA.dedupe(List.of(texts), level);
        List<String> distinct = ids.stream().distinct().toList();
        return ids.stream()
                .map(id -> id.isEmpty() ? "-" : Character.toString('a' + distinct.indexOf(id)))
                .collect(Collectors.joining());
    }

    private static Map<String, String> idsByText(List<String> texts, GroupLevel level) {
        List<String> ids = CHINA.dedupe(texts, level);
        Map<String, String> byText = new HashMap<>();
        for (int i = 0; i < texts.size(); i++) {
            assertThat(byText.put(texts.get(i), ids.get(i)))
                    .as("a copy of " + texts.get(i))
                    .isIn(null, ids.get(i));
        }
        return byText;
    }

    /** Returns spellings of a home that leave out parts at random. */
    private static String spelling(String city, int building, int unit, Random random) {
        return (random.nextBoolean() ? city : "")
                + (random.nextBoolean() ? "青澜大道52号" : "")
                + "听澜花园" + building + (random.nextBoolean() ? "栋" : "号楼")
                + (random.nextBoolean() ? unit + "单元" : "")
                + "502";
    }

    @ParameterizedTest
    @CsvSource({"ROOM, aaabcde", "BUILDING, aaaabcd", "ESTATE, aaaaaab"})
    void levelSaysHowMuchMustAgree(GroupLevel level, String expected) {
        assertThat(groups(
                        level,
                        "杭州市西湖区青澜大道52号听澜花园二期3栋2单元502",
                        "张先生 13800000000 听澜花园2期三幢502室 放门卫",
                        "西湖区听蓝花园二期3-2-502",
                        "听澜花园二期3号楼1单元101",
                        "听澜花园二期4栋502",
                        "听澜花园一期3栋502",
                        "枕溪雅居3栋502"))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            北京市幸福小区3栋502     | 长春市幸福小区3栋502     | 幸福小区3栋502
            听澜花园3栋1单元502      | 听澜花园3栋2单元502      | 听澜花园3栋502
            听澜花园一期3栋502       | 听澜花园二期3栋502       | 听澜花园3栋502
            望湖路5号幸福小区3栋502  | 解放路9号幸福小区3栋502  | 幸福小区3栋502
            望湖路5号听澜花园3栋502  | 望湖路5号枕溪雅居3栋502  | 望湖路5号3栋502
            """)
    void vagueRowJoinsOneAddressButNeitherOfTwo(String one, String other, String vague) {
        assertThat(groups(GroupLevel.ROOM, one, vague)).isEqualTo("aa");
        assertThat(groups(GroupLevel.ROOM, one, other, vague, vague + "室")).isEqualTo("abcc");
    }

    @Test
    void fullRowJoinsTwoThatShareNothingWithEachOther() {
        assertThat(groups(GroupLevel.ROOM, "望湖路5号3栋502", "听澜花园3栋502", "望湖路5号听澜花园3栋502"))
                .isEqualTo("aaa");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROOM     | 听澜花园3栋                  | 听澜花园3栋502
            ROOM     | 听澜花园3栋                  | 听澜花园3栋2单元
            ROOM     | 张三 13800000000 北京市      | 李四 13900000000 北京市
            ROOM     | 王芳 13800000000 望湖路      | 李四 13900000000 望湖路
            ROOM     | 望湖路5号肯德基              | 望湖路5号麦当劳
            ROOM     | 中山北路5号3栋502            | 南山北路5号3栋502
            ROOM     | 听澜新村八区86302            | 听澜新村八区86401
            BUILDING | 听澜花园1栋A座               | 听澜花园1栋B座
            BUILDING | 听澜花园1单元                | 听澜花园2单元
            BUILDING | 沙湾村三巷1号                | 石桥新村三巷1号
            BUILDING | 望湖路45号宿舍楼             | 第二工业区宿舍楼
            ESTATE   | 浙江大学紫金港校区           | 浙江大学玉泉校区
            ESTATE   | 望湖路5号                    | 望湖路7号
            """)
    void rowsThatMayBeTwoPlacesStayApart(GroupLevel level, String one, String other) {
        assertThat(groups(level, one, other)).isEqualTo("ab");
    }

    @Test
    void blankOrOverLongRowHasNoGroup() {
        assertThat(groups(GroupLevel.ROOM, "北京市", "", " ，", "朝阳区".repeat(1000), "北京市"))
                .isEqualTo("a---a");
        assertThat(CHINA.dedupe(List.of(), GroupLevel.ROOM)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void idsDoNotDependOnTheOrderOfTheRows(GroupLevel level) {
        Random random = new Random(1);
        List<String> texts = new ArrayList<>();
        PAIRS.stream().limit(1500).forEach(pair -> texts.addAll(List.of(pair.left(), pair.right())));
        IntStream.range(0, 500)
                .forEach(i -> texts.add(spelling(i % 2 == 0 ? "杭州市" : "宁波市", i % 20, 1 + i % 3, random)));
        Map<String, String> expected = idsByText(texts, level);

        for (int round = 0; round < 2; round++) {
            Collections.shuffle(texts, random);
            assertThat(idsByText(texts, level)).isEqualTo(expected);
        }
        assertThat(expected.values().stream().distinct().count()).isLessThan(expected.size() - 100);
    }

    @Test
    void noGroupHoldsTwoCitiesOrTwoUnitsHoweverManyVagueRowsLieBetween() {
        Random random = new Random(2);
        List<String> texts = Stream.generate(() -> spelling(
                        random.nextBoolean() ? "杭州市" : "宁波市", 1 + random.nextInt(300), 1 + random.nextInt(2), random))
                .limit(1500)
                .toList();

        Map<String, String> members = idsByText(texts, GroupLevel.ROOM).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey, String::concat));

        assertThat(members.values())
                .noneMatch(all -> all.contains("杭州") && all.contains("宁波"))
                .noneMatch(all -> all.contains("1单元") && all.contains("2单元"))
                .anyMatch(all -> all.contains("栋") && all.contains("号楼"));
    }

    @Test
    void homesOfOneEstateFallIntoBlocksOfTheirOwn() {
        Grouping grouping = CHINA.grouping(GroupLevel.ROOM);
        List<Grouping.Group> homes = IntStream.range(0, 2000)
                .mapToObj(i -> "青澜大道52号听澜花园" + (1 + i / 20) + "栋" + (1 + i % 20) + "01室")
                .map(text -> grouping.start(grouping.form(text)))
                .toList();

        IntStream.range(0, Grouping.PASSES)
                .forEach(pass ->
                        assertThat(homes.stream().map(home -> home.key(pass))).doesNotHaveDuplicates());
    }

    @Test
    void anIncompleteRowJoinsNeitherOfTwoHomesThoughManySpellingsLieBetweenThem() {
        List<String> texts = new ArrayList<>(List.of("听澜花园3栋502", "北京市望京西路听澜花园3栋502"));
        for (String division : List.of("杭州市", "浙江省杭州市", "浙江杭州", "杭州市西湖区", "浙江省杭州市西湖区", "杭州西湖区")) {
            for (String street : List.of("", "青澜大道52号", "古荡青澜大道52号", "古荡街道青澜大道52号", "青澜大道五十二号")) {
                texts.add(division + street + "听澜花园3栋502");
            }
        }

        String groups = groups(GroupLevel.ROOM, texts.toArray(String[]::new));

        assertThat(groups).startsWith("abc");
        assertThat(groups.substring(2)).doesNotContain("a", "b");
    }

    @Test
    void anIncompleteRowJoinsNeitherCourtOfItsEstate() {
        assertThat(groups(GroupLevel.ROOM, "听澜城南园3幢1单元201", "听澜城北园3幢1单元201", "听澜城3幢1单元201", "听澜城南园3-1-201"))
                .isEqualTo("abca");
    }

    @Test
    void chainsThatAreNamedLikePeopleStayApart() {
        assertThat(groups(GroupLevel.ROOM, "云溪广场3楼 周大福", "云溪广场3楼 杨国福", "云溪广场3楼周大福"))
                .isEqualTo("aba");
        assertThat(groups(GroupLevel.ROOM, "听澜花园3栋502 张亮", "听澜花园3栋502 李宁")).isEqualTo("aa");
    }
}
