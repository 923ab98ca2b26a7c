package io.addrmatch.kg;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.Division;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Part.Kind;
import io.addrmatch.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    private static final AddressParser CHINA = AddressParser.china();

    /** Each place, and what of it may stay. None has a digit, nor any character of the invented contacts and rooms. */
    private static final Map<String, String> PLACES = new TreeMap<>(Map.of(
            "浙江省杭州市余杭区文一西路", "浙江省杭州市余杭区文一西路",
            "成都武侯区翠微雅居", "成都武侯区",
            "河北省邯郸市永年区正西乡枕溪村", "河北省邯郸市永年区正西乡",
            "海淀区听澜花园", "海淀区",
            "中山北路", "中山北路",
            "上海浦东张江路翠微苑", "上海浦东张江路"));

    private static final List<String> NAMES =
            List.of("王某某", "李某", "欧阳某某", "仝某某", "张先生", "赵某园", "John Doe", "收件人:孙某某", "患者 钱某");
    private static final List<String> NUMBERS = List.of(
            "13900000000",
            "139-0000-0000",
            "139 0000 0000",
            "+86 13900000000",
            "139****0000",
            "１３９００００００００",
            "17000000000-1234",
            "0571-80000000",
            "(010)60000000",
            "一三九零零零零零零零零",
            "11010119900101000X",
            "110101********0000",
            "jd@example.org",
            "电话:13900000000");
    private static final List<String> ROOMS = List.of(
            "969号",
            "九百六十九号",
            "12号楼3单元501室",
            "三栋二单元五楼",
            "3-2-101",
            "５幢６０１",
            "B座1203",
            "18之2號7F",
            "甲5号",
            "99弄12号302",
            "负一层",
            "壹单元",
            "8#1-202",
            "Room 5");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            张先生 13900000000 杭州余杭区望湖西路969号3幢2单元101室 | 杭州余杭区望湖西路
            海淀区望湖路5号院2号楼                                  | 海淀区望湖路
            海淀区翠微雅居二区3-2-101王某某                         | 海淀区
            13900000000王某某望湖路1号                              | 望湖路
            海淀区望湖路88号李某翠微花园3号楼                       | 海淀区望湖路
            海淀区望湖路88号找王某某拿放在快递柜里                  | 海淀区望湖路
            收件人：高明 电话：13900000000 佛山市望湖路10号         | 佛山市望湖路
            海淀区王某某家3号楼502                                  | 海淀区
            海淀区中关村南大街                                      | 海淀区中关村南大街
            海淀区听澜路                                            | 海淀区
            清苑区 肺癌 东街5号 | 清苑区东街
            清苑区乙肝南街12号 | 清苑区
            清苑区樱桃后街89号 | 清苑区
            清苑区银花汽修张长路 | 清苑区
            清苑区段路路1号 | 清苑区
            黎平听澜花园3栋 | ''
            杭州余杭文一西路969号 | 杭州余杭文一西路
            清苑区张长路8号 | 清苑区
            清苑区黄河路 | 清苑区黄河路
            清苑区 小李 西街5号 | 清苑区
            患者：宁波 浙江省慈溪市 | 浙江省慈溪市
            内蒙古包头市 | 内蒙古包头市
            青岛市中山路7号 监护人：平度 | 青岛市中山路
            小金咸嘉湖路口 | 咸嘉湖路
            德格吉日呼·叶尔肯家庭住址：科华北路 | 科华北路
            张兴市王楼大街52号 | 王楼大街
            收件人：普兰店,新海社区六组 | 新海社区
            宁波市西门会首府雅润庭 | 宁波市
            金华 中山路7号 | 中山路
            罗平 云南省曲靖市中山路12号 | 云南省曲靖市中山路
            金华 浙江省义乌市中山路8号 | 浙江省义乌市中山路
            金华13800001234中山路90号 | 中山路
            金华中山路7号 | 中山路
            金堂 中山路7号 | 中山路
            清苑区杨源四环路8号 | 清苑区
            河北省保定市 患者：北湖前进村 | 河北省保定市
            宝鸡市 收件人：岐山西二街8号 | 宝鸡市
            四川成都 金堂收 13600000000 中山路8号 | 四川成都中山路
            四川成都 金堂收13600000000 | 四川成都
            患者：杭州市西湖区文三路90号 | 杭州市西湖区文三路
            清苑区黄河路三段8号 | 清苑区黄河路三段
            成都 金堂 中山路7号 | 成都金堂中山路
            杭州 | 杭州
            客服：139-0000-54613号大街199号 | ''
            钱塘区3号大街199号 | 钱塘区3号大街
            上海 南京东路100号 | 上海南京东路
            深圳龙华民治大道100号 | 深圳龙华民治大道
            北京市朝阳区孙河乡 | 北京市朝阳区孙河乡
            临泉县 姜寨镇 王楼村 13900000000 | 临泉县姜寨镇王楼村
            成都 郫都 中山路7号 | 成都郫都中山路
            海淀中关村大街5号 | 海淀中关村大街
            武汉市解放大道 | 武汉市解放大道
            衡阳市杨林 民兴路42号 | 衡阳市民兴路
            招远市大秦家街道王显南街94号 | 招远市大秦家街道
            武山县 加微信联系斜街35号 | 武山县
            黄某某13900000000-71136巷19号1401房 | ''
            找：普兰店，中山路8号 | 中山路
            海淀区陈小路8号                                          | 海淀区
            海淀区巴特尔东街8号                                     | 海淀区
            成都市上官建国西大街88号                                | 成都市
            海淀区 乙肝携带转感染中心                               | 海淀区
            海淀区 抑郁症反复住院                                   | 海淀区
            户籍杭州市西湖区文三路90号 现住海淀区望湖路8号          | 海淀区望湖路
            beijingshiwangmou                                       | beijingshi
            88 Wang Mou Mill Road, Beijing                          | Beijing
            """)
    void onlyWhatAListVouchesForOrCannotHideANameStays(String text, String expected) {
        assertThat(CHINA.parse(text).masked()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "海淀区张娜百子湾家园3号楼, 北京市海淀区百子湾家园3栋",
        "海淀区黄磊静淑苑3号楼, 北京市海淀区静淑苑3栋",
        "海淀区唐海燕望湖公寓3号楼, 北京市海淀区望湖公寓3栋",
        "丰台区刘家窑南里3号楼, 北京市丰台区刘家窑南里3栋",
        "大兴区黄村中里3号楼, 北京市大兴区黄村中里3栋"
    })
    void standardFormDropsANameBeforeAnEstateButNotTheEstatesOwnSurname(String text, String expected) {
        assertThat(CHINA.parse(text).standard()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            罗平 云南省曲靖市中山路12号               | 罗平 | ''
            周宁,13600000000,福建省宁德市中山路12号   | 周宁 | ''
            高明，男，45岁，佛山市人民路8号           | 高明 | ''
            黄冈市人民路8号3栋502黄梅收               | 黄梅 | ''
            佛山市 高明收 13600000000 季华五路28号     | 高明 | ''
            13600000000 周宁 建设路15号               | 周宁 | ''
            收件人：成都武侯区科华北路62号            | ''   | 武侯区
            云南省 曲靖市 罗平                        | ''   | 罗平县
            佛山市 高明 人民路8号                     | ''   | 高明区
            """)
    void personWhoIsNamedLikeACountyOfTheCityIsToldFromIt(String text, String person, String county) {
        ParsedAddress address = CHINA.parse(text);

        assertThat(address.text(Kind.PERSON)).isEqualTo(person);
        assertThat(address.district().map(Division::name).orElse("")).isEqualTo(county);
    }

    @Test
    void loneCountyThatMayBeAPersonIsNotSure() {
        assertThat(CHINA.parse("罗平 建设路15号2单元301").status()).isNotEqualTo(Status.MATCHED);
        assertThat(CHINA.parse("罗平县 建设路15号2单元301").status()).isEqualTo(Status.MATCHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"武城山东省德州市中山路12号", "菏泽市曹县大集镇 丁楼 13900000000", "邵阳市隆回县 周旺 男 45岁", "保定市 安国收 13900000000 季华五路28号"})
    void divisionThatStandsWhereAPersonWouldIsNotMatched(String text) {
        ParsedAddress address = CHINA.parse(text);

        assertThat(address.status() == Status.MATCHED ? address.divisions() : List.<Division>of())
                .noneMatch(division -> division.name().matches("(武城|丁楼|周旺|安国).*"));
    }

    @Test
    void noInventedContactOrRoomSurvives() {
        Random random = new Random(1);
        List<String> gaps = List.of("", " ", "，", "\t");
        int rounds = 30_000;
        int whole = 0;
        for (int round = 0; round < rounds; round++) {
            String place = pick(List.copyOf(PLACES.keySet()), random);
            List<String> pieces = new ArrayList<>(List.of(place + pick(ROOMS, random)));
            pieces.add(random.nextInt(2), pick(NUMBERS, random));
            pieces.add(random.nextInt(3), pick(NAMES, random));
            String text = String.join(pick(gaps, random), pieces);

            String masked = CHINA.parse(text).masked();

            assertThat(place).as("%s gave %s", text, masked).contains(masked);
            whole += masked.equals(PLACES.get(place)) ? 1 : 0;
        }
        assertThat(whole).as("masks that keep all that may stay").isGreaterThan(rounds * 82 / 100);
    }

    @Test
    void nameAndPhoneAreReachableButNotInTheRest() {
        ParsedAddress address = CHINA.parse("海淀区望湖路1号菜鸟驿站 王某某 13900000000");

        assertThat(Stream.of(Kind.PERSON, Kind.CONTACT, Kind.REST).map(address::text))
                .containsExactly("王某某", "13900000000", "菜鸟驿站");
        assertThat(address + " " + address.parts() + address.divisions()).doesNotContain("某", "139", "海淀", "望湖");
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
