package io.addrmatch.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.addrmatch.AddressParser;
import io.addrmatch.Compound;
import io.addrmatch.Division;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.ParseLabel;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Preset;
import io.addrmatch.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trains real graphs over one district, with invented compounds. */
class GraphBuilderTest {
    private static final List<Compound> COMPOUNDS = List.of(
            Compound.of("one", "听澜花园一期", "北京市", "朝阳区", "太阳宫乡"),
            Compound.of("two", "听澜花园二期", "北京市", "朝阳区", "太阳宫乡"),
            Compound.of("east", "枕溪东里", "北京市", "朝阳区", "潘家园街道"),
            Compound.of("twin-a", "晴川家园", "北京市", "朝阳区", "望京街道"),
            Compound.of("twin-b", "晴川家园", "北京市", "朝阳区", "双井街道"),
            Compound.of("short", "观棠名邸", "北京市", "朝阳区", "望京街道"),
            Compound.of("long", "恒泰观棠名邸", "北京市", "朝阳区", "双井街道"),
            Compound.of("lost", "叠彩苑", "北京市", "朝阳区", "不存在街道"),
            new Compound(
                    "alias",
                    "朗润公寓",
                    "北京市",
                    "",
                    "朝阳区",
                    "劲松街道",
                    List.of("织机厂宿舍", "朗润"),
                    "望湖路18号",
                    new Location(116.46, 39.88)));

    @TempDir
    static Path folder;

    private static List<Compound> unlinked;
    private static AddressParser parser;

    @BeforeAll
    static void build() throws IOException {
        unlinked = new GraphBuilder()
                .area("110105")
                .labels(List.of(new ParseLabel("王某某 13900000000 朝阳区闻莺大院9号楼707", "east", "")))
                .build(COMPOUNDS.stream(), folder);
        parser = AddressParser.open(folder);
    }

    @AfterAll
    static void close() {
        parser.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            朝阳区听澜花园2期3号楼   | two    | 太阳宫地区
            听蓝花园一期             | one    | 太阳宫地区
            枕溪东里小区5-2-101      | east   | 潘家园街道
            双井晴川家园             | twin-b | 双井街道
            朝阳区观棠名邸           | short  | 望京街道
            恒泰观棠名邸             | long   | 双井街道
            织机厂宿舍               | alias  | 劲松街道
            朝阳区闻莺大院           | east   | 潘家园街道
            """)
    void compoundBringsItsTownship(String text, String id, String township) {
        ParsedAddress address = parser.parse(text);

        assertThat(address.compound().map(Compound::id)).as(text).contains(id);
        assertThat(address.township().map(Division::name)).as(text).contains(township);
    }

    @Test
    void exactCompoundIsMatchedWithItsPointAndNoDoorInTheMask() {
        ParsedAddress address = parser.parse("望湖路18号朗润公寓3号楼");

        assertThat(List.<Object>of(address.status(), address.level(), address.location(), address.masked()))
                .containsExactly(
                        Status.MATCHED,
                        Optional.of(Level.COMPOUND),
                        Optional.of(new Location(116.46, 39.88)),
                        "望湖路朗润公寓");
    }

    @Test
    void standardFormKeepsAPartThatTheGraphLacks() {
        assertThat(parser.parse("朝阳区朗润公寓二期3号楼").standard()).endsWith("朗润公寓二期3栋");
        assertThat(parser.parse("朝阳区听澜花园2期3号楼").standard()).endsWith("听澜花园二期3栋");
        assertThat(parser.parse("朝阳区观棠名邸南苑3号楼").standard()).endsWith("观棠名邸南苑3栋");
    }

    @ParameterizedTest
    @ValueSource(strings = {"朝阳区朗润大厦3号楼", "望京街道观棠雅苑", "朝阳区晴川大厦", "朝阳区第二织机厂宿舍"})
    void anotherEstateWithMuchOfTheNameIsNeitherMatchedNorSure(String text) {
        ParsedAddress address = parser.parse(text);

        assertThat(address.status()).isNotEqualTo(Status.MATCHED);
        assertThat(address.compound().isPresent() ? address.confidence() : 0).isLessThan(0.9);
    }

    @Test
    void spotBetweenTwoCompoundsIsNoMatch() {
        assertThat(parser.parse("朝阳区听澜花园一期二期之间").status()).isEqualTo(Status.APPROXIMATE);
    }

    @Test
    void addressFindsItsCompoundOnlyWithItsVeryNumber() {
        assertThat(parser.parse("朝阳区望湖路18号").compound().map(Compound::id)).contains("alias");
        assertThat(parser.parse("朝阳区望湖路180号").compound()).isEmpty();
    }

    @Test
    void shortAliasIsNotMatchedInALongerName() {
        assertThat(parser.parse("朝阳区朗润商务会馆").status()).isNotEqualTo(Status.MATCHED);
        assertThat(parser.parse("朝阳区朗润3号楼").compound().map(Compound::id)).contains("alias");
    }

    @Test
    void nameThatEndsALongerOneIsMatchedOnlyAfterAPlace() {
        assertThat(parser.parse("朝阳区金色朗润公寓").status()).isNotEqualTo(Status.MATCHED);
        assertThat(parser.parse("朝阳区望湖路朗润公寓").status()).isEqualTo(Status.MATCHED);
    }

    @Test
    void shortTownshipBeforeACompoundStaysInTheMask() {
        assertThat(parser.parse("朝阳区双井 晴川家园").masked()).isEqualTo("朝阳区双井晴川家园");
    }

    @Test
    void unknownCompoundKeepsItsUpperLevels() {
        ParsedAddress address = parser.parse("朝阳区望京街道鸣翠山庄3号楼");

        assertThat(List.<Object>of(
                        address.status(),
                        address.compound(),
                        address.township().orElseThrow().name()))
                .containsExactly(Status.APPROXIMATE, Optional.empty(), "望京街道");
    }

    @Test
    void namesakesInTwoTownshipsAreAmbiguousAndOtherPhasesNotMatched() {
        ParsedAddress twins = parser.parse("朝阳区晴川家园");

        assertThat(List.<Object>of(twins.status(), twins.code(), twins.compound()))
                .containsExactly(Status.AMBIGUOUS, "110105", Optional.empty());
        assertThat(twins.alternatives())
                .extracting(ParsedAddress.Alternative::key)
                .containsExactlyInAnyOrder("twin-a", "twin-b");
        assertThat(parser.parse("听澜花园三期").status()).isNotEqualTo(Status.MATCHED);
    }

    @Test
    void textFromElsewhereIsNotPulledIntoTheGraph() {
        ParsedAddress address = parser.parse("长春市朝阳区枕溪东里");

        assertThat(List.<Object>of(address.code(), address.compound())).containsExactly("220104", Optional.empty());
    }

    @Test
    void rowThatCannotBeLinkedIsKeptAndReported() {
        assertThat(unlinked).extracting(Compound::id).containsExactly("lost");
        assertThat(parser.parse("朝阳区叠彩苑").compound().map(Compound::id)).contains("lost");
    }

    @Test
    void onlyThePlacesOfALabelAreStored() throws IOException {
        assertThat(Files.readString(folder.resolve("generation-1/content.json")))
                .contains("闻莺大院")
                .doesNotContain("王某某", "139", "707");
    }

    /** With no n-grams to help, this shows that GraphSAGE has learnt and that the exported encoder kept it. */
    @Test
    void paperPresetFindsCompoundsByTheirEmbeddingsAlone() throws IOException {
        try (AddressParser paper = AddressParser.open(
                folder, ParseOptions.builder().preset(Preset.PAPER).build())) {
            assertThat(Stream.of("朝阳区枕溪东里", "朝阳区双井街道晴川家园", "朝阳区望京街道晴川家园", "朗润公寓")
                            .map(text ->
                                    paper.parse(text).compound().orElseThrow().id()))
                    .containsExactly("east", "twin-b", "twin-a", "alias");
        }
    }

    @Test
    void labelsWorkWithoutCompoundsAndTheSameSeedGivesTheSameAnswers(@TempDir Path parent) throws IOException {
        List<ParsedAddress> answers = new ArrayList<>();
        for (String name : List.of("a", "b")) {
            new GraphBuilder()
                    .area("北京市石景山区")
                    .labels(List.of(new ParseLabel("石景山区鸣翠山庄3号楼", "", "八角街道")))
                    .build(Stream.empty(), parent.resolve(name));
            try (AddressParser labelled = AddressParser.open(parent.resolve(name))) {
                answers.add(labelled.parse("鸣翠山庄8号楼2单元"));
            }
        }

        assertThat(answers.get(0)).isEqualTo(answers.get(1));
        assertThat(answers.get(0).township().map(Division::name)).contains("八角街道");
    }

    @Test
    void badInputStopsTheBuildBeforeAnythingIsWritten(@TempDir Path parent) {
        Path out = parent.resolve("graph");
        GraphBuilder labelled = new GraphBuilder().labels(List.of(new ParseLabel("某处", "unknown", "")));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GraphBuilder().build(Stream.empty(), out))
                .withMessageContaining("nothing to build");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GraphBuilder().area("朝阳区").build(Stream.empty(), out))
                .withMessageContaining("not one known");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> labelled.build(COMPOUNDS.stream(), out))
                .withMessageContaining("label 1");
        assertThat(parent).isEmptyDirectory();
    }
}
