package io.addrmatch.kg.comparing;

import static io.addrmatch.kg.comparing.Comparers.CHINA;
import static io.addrmatch.kg.comparing.Comparers.PAIRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.addrmatch.AddressComparer;
import io.addrmatch.AddressComparison;
import io.addrmatch.AddressPair;
import io.addrmatch.CompareOptions;
import io.addrmatch.GroupLevel;
import io.addrmatch.Relation;
import io.addrmatch.SharedLevel;
import io.addrmatch.kg.comparing.PairComposer.LabelledPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressComparerTest {
    /** Returns the composed pairs, and as many that are cut and spliced at random, with any UTF-16 in them. */
    private static List<AddressPair> anyPairs() {
        Random random = new Random(1);
        List<AddressPair> pairs = new ArrayList<>();
        for (LabelledPair pair : PAIRS) {
            pairs.add(new AddressPair(pair.left(), pair.right()));
            pairs.add(new AddressPair(spliced(pair, random), spliced(pair, random)));
        }
        return pairs;
    }

    private static String spliced(LabelledPair pair, Random random) {
        char odd = random.nextBoolean() ? (char) random.nextInt(1 << 16) : "()-, #㈠㎡0第".charAt(random.nextInt(10));
        return pair.left().substring(random.nextInt(pair.left().length() + 1))
                + odd
                + pair.right().substring(0, random.nextInt(pair.right().length() + 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            杭州市西湖区望湖花园8栋2单元502 | 张三 13800000000 望湖花园8-2-502 放门卫 | SAME      | ROOM     | the same room
            望湖花园3栋5楼02室              | 望湖花园三幢502                         | SAME      | ROOM     | the same room
            成都市人民南路四段3号           | 人民南路4段3号                          | SAME      | ESTATE   | the same number
            望湖花园8栋2单元                | 望湖花园8号楼                           | SAME      | BUILDING | the same building; only one gives the unit
            杭州市西湖区                    | 浙江杭州西湖                            | SAME      | DISTRICT | the same district
            望湖花园8栋                     | 望湖花园九号楼                          | RELATED   | ESTATE   | building 8 against 9
            望湖花园8栋502                  | 望湖花园8栋503                          | RELATED   | BUILDING | room 502 against 503
            望湖花园8栋2单元502             | 望湖花园8栋                             | RELATED   | BUILDING | the same building; only one gives the room
            望湖花园一期3栋                 | 望湖花园二期3栋                         | RELATED   | ESTATE   | part 1期 against 2期
            望湖花园1栋2座                  | 望湖花园2栋1座                          | RELATED   | ESTATE   | building 1 against 2
            江文路330弄46号502              | 江文路330弄47号502                      | RELATED   | ESTATE   | building 46 against 47
            望湖花园                        | 望湖花园(西门)                          | RELATED   | ESTATE   | the same estate; one is its gate
            浙江省                          | 浙江省杭州市                            | RELATED   | PROVINCE | the same province; only one gives the city
            人民路5号3栋502                 | 人民路7号3栋502                         | DIFFERENT | ROAD     | number 人民路5号 against 人民路7号
            望湖花园8栋502                  | 望江花园8栋502                          | DIFFERENT |          | estate 望湖花园 against 望江花园
            望湖花园8栋502                  | 望湖公寓8栋502                          | DIFFERENT |          | name 望湖花园 against 望湖公寓
            肯德基(文三路店)                | 肯德基(庆春路店)                        | DIFFERENT |          | only the name is alike
            北京市朝阳区幸福小区3栋502      | 北京市海淀区幸福小区3栋502              | DIFFERENT | CITY     | district 朝阳区 against 海淀区
            北京市朝阳区幸福小区3栋502      | 长春市朝阳区幸福小区3栋502              | DIFFERENT |          | province 北京市 against 吉林省
            """)
    void givesTheRelationWithTheSharedLevelAndTheReason(
            String left, String right, Relation relation, SharedLevel level, String message) {
        AddressComparison result = CHINA.compare(left, right);

        assertThat(result.relation()).isEqualTo(relation);
        assertThat(result.level().orElse(null)).isEqualTo(level);
        assertThat(result.message()).isEqualTo(message);
    }

    @Test
    void swappingAnyTwoTextsChangesNeitherRelationNorConfidenceNorLevel() {
        for (AddressPair pair : anyPairs()) {
            AddressComparison one = CHINA.compare(pair.left(), pair.right());
            AddressComparison other = CHINA.compare(pair.right(), pair.left());

            assertThat(List.of(other.relation(), other.confidence(), other.level()))
                    .as(pair.left() + " | " + pair.right())
                    .isEqualTo(List.of(one.relation(), one.confidence(), one.level()));
            assertThat(one.confidence()).isBetween(0.0, 1.0);
        }
    }

    @Test
    void anyTextIsTheSameAsItselfUnlessItNamesNoPlace() {
        for (AddressPair pair : anyPairs()) {
            assertThat(CHINA.compare(pair.left(), pair.left()).relation())
                    .as(pair.left())
                    .isIn(Relation.SAME, Relation.INVALID);
        }
    }

    @Test
    void anyTextsCanBeDeduplicated() {
        List<String> texts = anyPairs().stream().map(AddressPair::left).toList();

        for (GroupLevel level : GroupLevel.values()) {
            assertThat(CHINA.dedupe(texts, level)).hasSameSizeAs(texts);
        }
    }

    @Test
    void streamGivesTheAnswersOfSingleCalls() {
        List<AddressPair> pairs = anyPairs().subList(0, 1000);

        assertThat(CHINA.compareAll(pairs.stream()))
                .containsExactlyElementsOf(pairs.stream()
                        .map(pair -> CHINA.compare(pair.left(), pair.right()))
                        .toList());
    }

    /** This fails when the reader or a feature has changed so much that the weights need {@code refit-comparer.sh}. */
    @Test
    void freshlyComposedPairsAreMostlyRightAndAsOftenAsTheConfidenceSays() {
        double right = 0;
        double confidence = 0;
        for (LabelledPair pair : PAIRS) {
            AddressComparison result = CHINA.compare(pair.left(), pair.right());
            confidence += result.confidence() / PAIRS.size();
            right += switch (result.relation()) {
                        case SAME -> pair.label().same();
                        case RELATED -> pair.label().related();
                        case DIFFERENT -> pair.label().different();
                        case INVALID -> 0;
                    }
                    / PAIRS.size();
        }

        assertThat(right).isGreaterThan(0.76).isCloseTo(confidence, within(0.03));
    }

    @Test
    void copiesOfANameAloneAreNotSurelyOnePlace() {
        assertThat(CHINA.compare("肯德基", "肯德基").confidence()).isLessThan(0.95);
        assertThat(CHINA.compare("望湖路18号", "望湖路十八號").confidence()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ，", "张三 13800000000", "3栋502"})
    void textWithNoPlaceIsInvalid(String text) {
        assertThat(CHINA.compare(text, text).relation()).isEqualTo(Relation.INVALID);
        assertThat(CHINA.compare("望湖花园", text).message()).contains("names no place");
    }

    @Test
    void overLongTextIsInvalid() {
        assertThat(CHINA.compare("望湖花园", "朝阳区".repeat(1000)).message()).contains("longer than");
    }

    @Test
    void homeAreaSettlesWhatATextLeavesOpen() {
        AddressComparer beijing =
                AddressComparer.china(CompareOptions.builder().near("北京市").build());

        assertThat(CHINA.compare("幸福小区3栋502", "长春市幸福小区3栋502").relation()).isEqualTo(Relation.SAME);
        assertThat(beijing.compare("幸福小区3栋502", "长春市幸福小区3栋502").relation()).isEqualTo(Relation.DIFFERENT);
        beijing.close();
        assertThatIllegalStateException().isThrownBy(() -> beijing.compare("望湖花园", "望湖花园"));
    }

    @Test
    void unknownHomeAreaIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AddressComparer.china(
                        CompareOptions.builder().near("不存在").build()))
                .withMessageContaining("home area");
    }

    @ParameterizedTest
    @CsvSource({
        "深圳市南山区深职院, 深圳市南山区深圳职业技术学院, true",
        "北京市北理工, 北京市北京理工大学, true",
        "哈尔滨市哈工大, 哈尔滨市哈尔滨工业大学, true",
        "北京市北师大, 东北师范大学, false",
        "深圳市深大3栋502, 深圳市深圳技术大学3栋502, false",
        "文一西路1218, 文一西路1号218室, false",
        "下沙村八巷1502, 下沙村八巷A栋1502, false",
        "下沙村八巷1204, 下沙村八巷12号04, true",
        "上沙村三巷1502, 上沙村三巷1502室, true",
        "北京市北大, 北京市北京师范大学, false",
        "北京市北京大学, 北京市北京师范大学, false",
        "下沙村八巷1204, 下沙村八巷12号05, false"
    })
    void readsAShortFormByTheOtherTextButIsNotSureOfIt(String left, String right, boolean same) {
        AddressComparison result = CHINA.compare(left, right);

        assertThat(result.relation() == Relation.SAME).isEqualTo(same);
        assertThat(!same || result.confidence() < 0.9).isTrue();
        assertThat(CHINA.compare(right, left).relation()).isEqualTo(result.relation());
    }
}
