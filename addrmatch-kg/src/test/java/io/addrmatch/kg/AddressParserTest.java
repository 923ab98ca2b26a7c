package io.addrmatch.kg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.addrmatch.AddressParser;
import io.addrmatch.Division;
import io.addrmatch.Division.Source;
import io.addrmatch.DivisionEdit;
import io.addrmatch.DivisionEdit.Action;
import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Part;
import io.addrmatch.Part.Kind;
import io.addrmatch.Status;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressParserTest {
    private static final AddressParser CHINA = AddressParser.china();

    private static String path(ParsedAddress address) {
        return address.divisions().stream().map(Division::name).collect(Collectors.joining(" "));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            road named after a place   | 青岛市市南区江苏路19号                 | 山东省 青岛市 市南区
            road named after a place   | 天津市南京路200号                      | 天津市 天津市
            shop named after a place   | 合肥市蜀山区兰州牛肉面馆               | 安徽省 合肥市 蜀山区
            same-name district         | 福建鼓楼区                             | 福建省 福州市 鼓楼区
            same-name district         | 普陀区沈家门街道                       | 浙江省 舟山市 普陀区 沈家门街道
            name inside a name         | 河南南阳                               | 河南省 南阳市
            name inside a name         | 济南市中区                             | 山东省 济南市 市中区
            name inside a name         | 河南镇平县                             | 河南省 南阳市 镇平县
            parent and child alike     | 长沙县星沙街道                         | 湖南省 长沙市 长沙县 星沙街道
            parent and child alike     | 长沙市长沙市                           | 湖南省 长沙市
            road with a township       | 河南郑州市花园路                       | 河南省 郑州市
            road with a township       | 上海南京东路步行街                     | 上海市 上海市
            city and far districts     | 西安市科技路10号                       | 陕西省 西安市
            county that has moved      | 安徽省六安市寿县                       | 安徽省 淮南市 寿县
            short names                | 福州鼓楼五四路                         | 福建省 福州市 鼓楼区
            pinyin                     | guangdongshengshenzhenshinanshanqu     | 广东省 深圳市 南山区
            county under a province    | 河南济源市                             | 河南省 济源市
            county in a township name  | 济源市王屋镇                           | 河南省 济源市 济源市王屋镇
            city with no districts     | 儋州那大镇                             | 海南省 儋州市 那大镇
            short names                | 四川成都武侯簇桥                       | 四川省 成都市 武侯区 簇桥街道
            short names                | 恩施州利川                             | 湖北省 恩施土家族苗族自治州 利川市
            short names                | 内蒙达茂旗                             | 内蒙古自治区 包头市 达尔罕茂明安联合旗
            development zone           | 无锡高新区                             | 江苏省 无锡市 新吴区
            former name                | 北京市宣武区                           | 北京市 北京市 西城区
            former name                | 上海闸北区                             | 上海市 上海市 静安区
            former name                | 浙江富阳市                             | 浙江省 杭州市 富阳区
            repeated prefix            | 江苏省无锡市江苏省无锡市滨湖区         | 江苏省 无锡市 滨湖区
            conflicting levels         | 江苏省宁波市玄武区新街口街道           | 江苏省 南京市 玄武区 新街口街道
            sound-alike                | 福建省夏门市思名区                     | 福建省 厦门市 思明区
            traditional script         | 廣西壯族自治區桂林市陽朔縣             | 广西壮族自治区 桂林市 阳朔县
            pinyin                     | 8 Mill Road, Haidian District, Beijing | 北京市 北京市 海淀区
            pinyin                     | zhejiang ningbo yinzhou qu             | 浙江省 宁波市 鄞州区
            pinyin, said twice         | ningbo shi yinzhou qu yinzhouqu        | 浙江省 宁波市 鄞州区
            pinyin, said twice         | zhejiang ningbo yinzhou zhejiang1      | 浙江省 宁波市 鄞州区
            name and phone             | 王某某13900000000洛阳市涧西区          | 河南省 洛阳市 涧西区
            Hong Kong                  | 香港沙田區                             | 香港特别行政区 沙田区
            Taiwan                     | 臺北市大安區                           | 台湾省 台北市 大安区
            village                    | 北京东城区多福巷社区                   | 北京市 北京市 东城区 东华门街道 多福巷社区
            """)
    void eachKindOfFaultIsRead(String kind, String text, String expected) {
        ParsedAddress address = CHINA.parse(text);

        assertThat(path(address)).as(text).isEqualTo(expected);
        assertThat(address.status()).as(text).isEqualTo(Status.MATCHED);
    }

    @Test
    void townshipOfAnotherCountyDoesNotOverruleTheStatedOne() {
        ParsedAddress address = CHINA.parse("武汉市洪山区南湖街道3栋");

        assertThat(path(address)).isEqualTo("湖北省 武汉市 洪山区");
        assertThat(address.status()).isEqualTo(Status.APPROXIMATE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"鼓楼区", "中山路8号", "红庙北里", "长安花园3栋", "万科城北区", "城关镇", "东方明珠", "沙县小吃", "九龙湖畔花园", "今天天气不错"})
    void textThatSettlesNoProvinceGetsNone(String text) {
        ParsedAddress address = CHINA.parse(text);

        assertThat(address.divisions()).as(text).isEmpty();
        assertThat(address.status()).isIn(Status.AMBIGUOUS, Status.NO_MATCH);
    }

    @Test
    void ambiguousTextKeepsTheLevelsThatAllReadingsShare() {
        ParsedAddress address = CHINA.parse("江苏省鼓楼区");

        assertThat(List.<Object>of(address.status(), path(address))).containsExactly(Status.AMBIGUOUS, "江苏省");
        assertThat(address.alternatives())
                .extracting(ParsedAddress.Alternative::key)
                .contains("320106", "320302");
    }

    @Test
    void eachLevelSaysHowAndWhereItWasFound() {
        ParsedAddress address = CHINA.parse("㈠ 杭州余航区");

        assertThat(address.divisions())
                .extracting(division ->
                        List.<Object>of(division.code(), division.source(), division.start(), division.end()))
                .containsExactly(
                        List.of("33", Source.INFERRED, -1, -1),
                        List.of("3301", Source.READ, 2, 4),
                        List.of("330110", Source.CORRECTED, 4, 7));
        assertThat(address.flags()).containsExactly(Flag.INFERRED, Flag.CORRECTED);
        assertThat(CHINA.parse("湖北省襄樊市").flags()).containsExactly(Flag.FORMER_NAME);
        assertThat(CHINA.parse("江苏省宁波市玄武区").flags()).contains(Flag.CONFLICT);
    }

    @Test
    void unknownZoneIsNotTakenForAnotherCitysZone() {
        ParsedAddress address = CHINA.parse("河北听澜新区");

        assertThat(address.code()).isEqualTo("13");
        assertThat(address.status()).isEqualTo(Status.APPROXIMATE);
    }

    @Test
    void homeAreaSettlesWhatIsOpenAndYieldsToWhatIsClear() {
        assertThat(CHINA.parse(new ParseQuery("鼓楼区", "福州")).code()).isEqualTo("350102");
        assertThat(CHINA.parse(new ParseQuery("南京鼓楼区", "福州")).code()).isEqualTo("320106");
        assertThat(CHINA.parse(new ParseQuery("红庙北里", "110100")).code()).startsWith("110105");
        assertThat(CHINA.parse(new ParseQuery("鼓楼区", "听澜区")).status()).isEqualTo(Status.INVALID);
    }

    @Test
    void shallowOrUnknownLevelIsApproximate() {
        try (AddressParser strict = AddressParser.china(
                ParseOptions.builder().requiredLevel(Level.TOWNSHIP).build())) {
            assertThat(strict.parse("杭州市余杭区").status()).isEqualTo(Status.APPROXIMATE);
            assertThat(strict.parse("杭州市余杭区五常街道").status()).isEqualTo(Status.MATCHED);
        }
        assertThat(CHINA.parse("杭州市余杭区听澜镇").status()).isEqualTo(Status.APPROXIMATE);
    }

    @Test
    void spotNextToADivisionIsApproximate() {
        assertThat(List.of("南侧", "南边", "往南200米"))
                .allSatisfy(beside ->
                        assertThat(CHINA.parse("杭州市余杭区五常街道" + beside).status()).isEqualTo(Status.APPROXIMATE));
    }

    @Test
    void districtCentreIsNeverGivenForAFinerAddress() {
        assertThat(CHINA.parse("北京市海淀区").locationLevel()).contains(Level.DISTRICT);
        assertThat(CHINA.parse("北京市海淀区望湖路1号").location()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            余杭区望湖西路969号3幢2单元5楼501室 | 望湖西路/969号/3幢/2单元/5楼/501室
            望湖路二段８之１號三樓              | 望湖路二段/８之１號///三樓/
            听澜工业园区纬六路44号东楼          | 纬六路/44号/东楼///
            望湖路99弄12号302                   | 望湖路/99弄/12号///302
            翠微小区24楼二单元                  | //24楼/二单元//
            翠微小区3-2-101                     | //3/2//101
            Room 5, 62 Mill Road, Haidian       | Mill Road/62////Room 5
            """)
    void streetPartsComeAsTyped(String text, String expected) {
        ParsedAddress address = CHINA.parse(text);

        assertThat(Stream.of(Kind.ROAD, Kind.ROAD_NUMBER, Kind.BUILDING, Kind.UNIT, Kind.FLOOR, Kind.ROOM)
                        .map(address::text)
                        .collect(Collectors.joining("/")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            徐汇区乌鲁木齐南路8号                      | ROAD        | 乌鲁木齐南路
            北京市西城区德胜门外大街3号                | ROAD        | 德胜门外大街
            望湖路二段60巷10弄9號                      | ROAD        | 望湖路二段60巷10弄
            望湖路二段60巷10弄9號                      | ROAD_NUMBER | 9號
            银杏路与望湖路交叉口向东200米路北          | ROAD        | 银杏路
            银杏路与望湖路交叉口向东200米路北          | CROSS_ROAD  | 望湖路
            银杏路8号（近望湖路）                      | CROSS_ROAD  | ''
            望湖路18号朗润大厦1208                     | COMPOUND    | 朗润大厦
            望湖路18号朗润大厦1208                     | ROOM        | 1208
            望湖路18号实验小学对面翠微小区             | COMPOUND    | 翠微小区
            翠微南里218楼501室                         | BUILDING    | 218楼
            望湖路100号，银杏路200号                   | BUILDING    | ''
            望湖路88号 2024年1月3日                    | ROOM        | ''
            望湖路88号 尾号5678                        | ROOM        | ''
            望湖路18号3号楼 310012                     | POSTCODE    | 310012
            望湖路18号3号楼 310012                     | ROOM        | ''
            枕溪村46号（不要放驿站）[1211]             | ROOM        | ''
            FLAT B, 9/F, NO 12 MILL STREET, HONG KONG  | ROAD_NUMBER | 12
            """)
    void eachSpanHasItsPlaceInTheResult(String text, Kind kind, String expected) {
        assertThat(CHINA.parse(text).text(kind)).isEqualTo(expected);
    }

    @Test
    void townshipIsNotTakenFromARoadOrAPerson() {
        assertThat(CHINA.parse("北京市东城区建国门内大街9号").code()).isEqualTo("110101");
        assertThat(CHINA.parse("郑州市金水区花园路与农业路交叉口").code()).isEqualTo("410105");
        assertThat(CHINA.parse("宁德市 收件人：周宁 13900000000").code()).isEqualTo("3509");
    }

    @Test
    void currentAddressWinsAndTwoThatAreNotToldApartAreAmbiguous() {
        ParsedAddress current = CHINA.parse("户籍：河南省周口市沈丘县望湖路5号 现住：杭州市余杭区银杏路8号");
        ParsedAddress open = CHINA.parse("浙江省宁波市海曙区望湖路5号；浙江省杭州市余杭区银杏路8号");

        assertThat(List.of(current.status(), current.code(), current.text(Kind.ROAD)))
                .containsExactly(Status.MATCHED, "330110", "银杏路");
        assertThat(List.of(open.status(), open.code())).containsExactly(Status.AMBIGUOUS, "33");
        assertThat(open.alternatives())
                .extracting(ParsedAddress.Alternative::key)
                .containsExactly("330203", "330110");
    }

    @Test
    void usersCanAddRenameAndAliasDivisions() {
        List<DivisionEdit> edits = List.of(
                new DivisionEdit(Action.ADD, "330199", "听澜区", null),
                new DivisionEdit(Action.ADD, "330199001", "枕溪街道", new Location(120, 30)),
                new DivisionEdit(Action.RENAME, "330110", "晴川区", null),
                new DivisionEdit(Action.ALIAS, "3302", "甬城", null));
        try (AddressParser parser =
                AddressParser.china(ParseOptions.builder().edits(edits).build())) {
            assertThat(path(parser.parse("杭州枕溪街道"))).isEqualTo("浙江省 杭州市 听澜区 枕溪街道");
            assertThat(parser.parse("杭州枕溪街道8号").location()).contains(new Location(120, 30));
            assertThat(path(parser.parse("余杭区五常街道"))).isEqualTo("浙江省 杭州市 晴川区 五常街道");
            assertThat(parser.parse("甬城江北区").code()).isEqualTo("330205");
        }
        ParseOptions orphan = ParseOptions.builder()
                .edits(List.of(new DivisionEdit(Action.ADD, "330198001", "枕溪街道", null)))
                .build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AddressParser.china(orphan))
                .withMessageContaining("add its parent first");
    }

    @Test
    void anyStringGivesPartsThatAddUpToItAndOnePath() {
        String[] pieces = {
            "北京",
            "朝阳区",
            "市",
            "镇",
            "村",
            "路",
            "号",
            "3",
            "三",
            "-",
            "楼",
            " ",
            "㎡",
            "\uD800",
            "𠀀",
            "王",
            "13900000000",
            "road",
            "f",
            "附",
            "(",
            "小区",
            "\u0301",
            "&"
        };
        Random random = new Random(1);
        List<ParseQuery> queries = Stream.generate(() -> random.ints(random.nextInt(9), 0, pieces.length + 1)
                        .mapToObj(i -> i < pieces.length ? pieces[i] : String.valueOf((char) random.nextInt()))
                        .collect(Collectors.joining()))
                .limit(40_000)
                .map(ParseQuery::of)
                .toList();

        List<ParsedAddress> results = CHINA.parseAll(queries);

        for (int i = 0; i < queries.size(); i++) {
            ParsedAddress address = results.get(i);
            assertThat(address.parts().stream().map(Part::text).collect(Collectors.joining()))
                    .isEqualTo(queries.get(i).text());
            assertThat(address.divisions()).allMatch(division -> address.code().startsWith(division.code()));
            assertThat(address).isEqualTo(CHINA.parse(queries.get(i)));
        }
    }

    @Test
    void emptyAndOverlongTextsAreInvalid() {
        assertThat(Stream.of(" ", "路".repeat(1001), "城关镇".repeat(333))
                        .map(text -> CHINA.parse(text).status()))
                .containsExactly(Status.INVALID, Status.INVALID, Status.AMBIGUOUS);
        assertThat(CHINA.dataYear()).isEqualTo(2026);
    }
}
