package io.addrmatch.kg;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Part.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskingTest {
    private static final AddressParser CHINA = AddressParser.china();

    /** None has a digit, nor any character of the invented contacts and rooms. */
    private static final List<String> PLACES =
            List.of("浙江省杭州市余杭区望湖西路", "成都武侯区翠微小区", "河北省邯郸市永年区正西乡枕溪村", "海淀区听澜花园", "望湖路", "上海浦东望湖路翠微苑");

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
            海淀区望湖路5号院2号楼                                  | 海淀区望湖路5号院
            海淀区翠微南里二区3-2-101王某某                         | 海淀区翠微南里二区
            海淀区远山听澜6号楼                                     | 海淀区远山听澜
            13900000000王某某望湖路1号                              | 望湖路
            海淀区王某某先生翠微小区3号楼                           | 海淀区翠微小区
            海淀区望湖路88号李某翠微小区3号楼                       | 海淀区望湖路
            海淀区望湖路88号找王某某拿放在快递柜里                  | 海淀区望湖路
            收件人：高明 电话：13900000000 佛山市望湖路10号         | 佛山市望湖路
            海淀区翠微小区3栋502路边                                | 海淀区翠微小区
            海淀区望湖路八十八翠微花园                              | 海淀区望湖路翠微花园
            海淀区王某某家3号楼502                                  | 海淀区
            beijingshiwangmou                                       | beijingshi
            88 Wang Mou Mill Road, Beijing                          | Mill Road Beijing
            """)
    void maskedEndsAtTheCompoundOrRoad(String text, String expected) {
        assertThat(CHINA.parse(text).masked()).isEqualTo(expected);
    }

    @Test
    void noInventedContactOrRoomSurvives() {
        Random random = new Random(1);
        List<String> gaps = List.of("", " ", "，", "\t");
        for (int round = 0; round < 30_000; round++) {
            String place = pick(PLACES, random);
            List<String> pieces = new ArrayList<>(List.of(place + pick(ROOMS, random)));
            pieces.add(random.nextInt(2), pick(NUMBERS, random));
            pieces.add(random.nextInt(3), pick(NAMES, random));
            String gap = pick(gaps, random);
            // Nothing can tell where a name ends that runs straight into a road with no division, number or label
            // about.
            String text = String.join(gap.isEmpty() && place.equals("望湖路") ? " " : gap, pieces);

            String masked = CHINA.parse(text).masked();

            assertThat(place).as("%s gave %s", text, masked).contains(masked);
        }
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
