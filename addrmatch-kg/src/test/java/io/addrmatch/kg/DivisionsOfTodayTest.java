package io.addrmatch.kg;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.Division;
import io.addrmatch.DivisionDirectory;
import io.addrmatch.DivisionDirectory.Entry;
import io.addrmatch.DivisionDirectory.Relation;
import io.addrmatch.DivisionEdit;
import io.addrmatch.DivisionEdit.Action;
import io.addrmatch.Level;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Status;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.PastDivision;
import io.addrmatch.kg.graph.Rank;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DivisionsOfTodayTest {
    private static final AddressParser CHINA = AddressParser.china();
    private static final DivisionDirectory DIRECTORY = DivisionDirectory.china();

    private static String path(ParsedAddress address) {
        return address.divisions().stream().map(Division::name).distinct().collect(Collectors.joining(" "));
    }

    private static Stream<Entry> cities() {
        return DIRECTORY.provinces().stream()
                .flatMap(province -> province.children().stream())
                .filter(child -> child.level() == Level.CITY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            新疆和田地区和安县         | 新疆维吾尔自治区 和田地区 和安县
            草湖市                     | 新疆维吾尔自治区 草湖市
            重庆市渝北区龙溪街道       | 重庆市 两江新区 龙溪街道
            重庆市渝北区茨竹镇         | 重庆市 北碚区 茨竹镇
                        杭州市余杭区塘栖镇         | 浙江省 杭州市 临平区 塘栖镇
            东莞市松山湖高新区         | 广东省 东莞市
            四川省达县                   | 四川省 达州市 达川区
            湖北省蒲圻市               | 湖北省 咸宁市 赤壁市
            台北縣三重市               | 台湾省 新北市 三重区
            台南市北區                 | 台湾省 台南市 北区
            新竹市東區                 | 台湾省 新竹市 东区
            大通县                     | 青海省 西宁市 大通回族土族自治县
            克旗                       | 内蒙古自治区 赤峰市 克什克腾旗
            毫州市谯城区               | 安徽省 亳州市 谯城区
            汕头市金平区𬶍江街道       | 广东省 汕头市 金平区 鮀江街道
            第八师一四三团             | 新疆维吾尔自治区 塔城地区 沙湾市 兵团一四三团
            第六师102团                | 新疆维吾尔自治区 五家渠市 梧桐镇
            一师十团                   | 新疆维吾尔自治区 阿拉尔市 昌安镇
            农六师芳草湖农场           | 新疆维吾尔自治区 昌吉回族自治州 呼图壁县 兵团芳草湖总场
            长春市二道河子村           | 吉林省 长春市
            杭州市西湖区长沙臭豆腐     | 浙江省 杭州市 西湖区
            农九师165团                | 新疆维吾尔自治区 白杨市 一六五团
            新界將軍澳                 | 香港特别行政区 西贡区
            香港中环德辅道中           | 香港特别行政区 中西区
            5 Sai Yeung Choi Street, Mong Kok, Kowloon | 香港特别行政区 油尖旺区
            上海市中环路               | 上海市
            Pingyao Xian               | 山西省 晋中市 平遥县
            郑州市金水区花园路39号     | 河南省 郑州市 金水区
            郑州金水花园路省委家属院   | 河南省 郑州市 金水区 花园路街道
            北京市丰台区西罗园南里3号楼 | 北京市 丰台区
            汉川马口人民路46号         | 湖北省 孝感市 汉川市 马口镇
            320576052                  | 江苏省 苏州市 吴中区 唯亭街道
            310108                     | 上海市 静安区
            """)
    void textHasItsDivisionsOfToday(String text, String expected) {
        assertThat(path(CHINA.parse(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            无锡高新区长江路1号        | MATCHED     | 新吴区 | 无锡高新技术产业开发区
            长春净月开发区生态大街     | MATCHED     | 南关区 | 长春净月高新技术产业开发区
            横琴新区宝华路             | MATCHED     | 香洲区 | 横琴粤澳深度合作区
            常熟市高新区               | MATCHED     | 常熟市 | 常熟高新技术产业开发区
            济南市历城区孙村街道       | MATCHED     | 历城区 | 济南高新技术产业开发区
            雄安新区雄县               | MATCHED     | 雄县   | 雄安新区
            郑东新区商务外环路         | APPROXIMATE | 金水区 | 郑东新区
            雄安新区                   | AMBIGUOUS   | ''     | 雄安新区
            丽江市高新区               | APPROXIMATE | ''     | ''
            高新区天府二街             | NO_MATCH    | ''     | ''
            """)
    void zoneGivesItsLegalCountyAsSurelyAsItIsKnown(String text, Status status, String county, String zone) {
        ParsedAddress address = CHINA.parse(text);

        assertThat(address.status()).isEqualTo(status);
        assertThat(address.district().map(Division::name).orElse("")).isEqualTo(county);
        assertThat(address.zone()).isEqualTo(zone);
    }

    @Test
    void townshipOfAZoneKeepsItsStatisticalCode() {
        ParsedAddress address = CHINA.parse("济南高新区孙村街道");

        assertThat(address.district().orElseThrow().code()).isEqualTo("370112");
        assertThat(address.code()).isEqualTo("370176002");
    }

    @Test
    void cityIsNeverLostToAZoneElsewhere() {
        List<String> lost = cities().flatMap(city -> Stream.of("高新区", "经开区", "开发区", "经济技术开发区", "新区", "工业园区")
                        .flatMap(zone -> Stream.of(city.name() + zone, city.path() + zone + "创业路8号"))
                        .filter(text ->
                                !CHINA.parse(text).city().map(Division::name).equals(Optional.of(city.name()))))
                .toList();

        assertThat(lost).isEmpty();
    }

    @Test
    void everyFormerCountyHasASuccessorOrIsSaidToHaveNone() {
        List<PastDivision> counties = DivisionGraph.china(List.of()).formerNames().stream()
                .filter(old -> old.rank() == Rank.DISTRICT)
                .toList();

        assertThat(counties).hasSizeGreaterThan(3500).allSatisfy(old -> {
            assertThat(DIRECTORY.find(old.code())).as(old.code()).isNotEmpty();
            assertThat(DIRECTORY.find(old.name())).as(old.name()).isNotEmpty();
        });
        assertThat(counties.stream()
                        .filter(old -> DIRECTORY.find(old.code()).get(0).relation() == Relation.NO_SUCCESSOR))
                .hasSizeBetween(1, counties.size() / 20);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            110103       | SUCCESSOR 北京市东城区
            330100000000 | CURRENT 浙江省杭州市
            開縣         | SUCCESSOR 重庆市开州区
            朝阳区       | CURRENT 北京市朝阳区, CURRENT 吉林省长春市朝阳区
            长春市朝阳区 | CURRENT 吉林省长春市朝阳区
            横琴新区     | ZONE 广东省珠海市香洲区
                        510102       | NO_SUCCESSOR 四川省成都市
            碧土县       | NO_SUCCESSOR 西藏自治区
            杭州西湖醋鱼 | ''
            999999       | ''
            """)
    void directoryFindsByCodeAndName(String wanted, String expected) {
        assertThat(DIRECTORY.find(wanted).stream()
                        .map(match -> match.relation() + " " + match.division())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void directoryLeadsUpAndDownAndBack() {
        Entry dongcheng = DIRECTORY.find("110101").get(0).division();

        assertThat(dongcheng.parent().orElseThrow().children()).hasSize(16).contains(dongcheng);
        assertThat(dongcheng.formerNames()).contains(new DivisionDirectory.FormerName("崇文区", "110103", 2010));
    }

    @Test
    void conflictNamesItsTwoLevels() {
        assertThat(CHINA.parse("广东省南昌市南山区粤海街道").message())
                .isEqualTo("the city in the text disagrees with the district, which was followed");
    }

    @Test
    void homeAreaThatFitsSeveralIsNarrowedByTheTextOrListed() {
        assertThat(path(CHINA.parse(new ParseQuery("望京街道阜通东大街", "朝阳区")))).isEqualTo("北京市 朝阳区 望京街道");
        assertThat(path(CHINA.parse(new ParseQuery("杭州市西湖区", "朝阳区")))).isEqualTo("浙江省 杭州市 西湖区");
        ParsedAddress open = CHINA.parse(new ParseQuery("幸福花园3栋", "朝阳区"));
        assertThat(open.status()).isEqualTo(Status.AMBIGUOUS);
        assertThat(open.alternatives())
                .extracting(ParsedAddress.Alternative::key)
                .containsExactly("110105", "220104");
    }

    @Test
    void coarseCentreIsGivenOnlyWhenAskedFor() {
        String text = "杭州市西湖区文三路90号";
        try (AddressParser parser =
                AddressParser.china(ParseOptions.builder().centres(true).build())) {
            assertThat(parser.parse(text).locationLevel()).contains(Level.DISTRICT);
        }
        assertThat(CHINA.parse(text).location()).isEmpty();
        assertThat(CHINA.parse("嘉兴桐乡市乌镇镇石佛南路18号").locationLevel()).contains(Level.TOWNSHIP);
    }

    @Test
    void userAddsZonesAndOlderEditsStillFit() {
        List<DivisionEdit> edits = List.of(
                new DivisionEdit(Action.ZONE, "330110", "听澜科技城", null),
                new DivisionEdit(Action.ADD, "500157", "两江新区", null),
                new DivisionEdit(Action.ALIAS, "320576", "金鸡湖园区", null),
                new DivisionEdit(Action.ADD, "500112099", "枕溪街道", null));
        try (AddressParser parser =
                AddressParser.china(ParseOptions.builder().edits(edits).build())) {
            assertThat(path(parser.parse("听澜科技城3号楼"))).isEqualTo("浙江省 杭州市 余杭区");
            assertThat(parser.parse("苏州金鸡湖园区").zone()).isEqualTo("苏州工业园区");
            assertThat(path(parser.parse("重庆枕溪街道"))).isEqualTo("重庆市 两江新区 枕溪街道");
        }
    }
}
