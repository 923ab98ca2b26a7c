package io.addrmatch.kg;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.AddressParser;
import io.addrmatch.Contact;
import io.addrmatch.kg.corpus.Composer;
import io.addrmatch.kg.corpus.LabelledAddress;
import io.addrmatch.kg.graph.DivisionGraph;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardFormTest {
    private static final AddressParser CHINA = AddressParser.china();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            四川省成都市武侯区人民南路四段11号          | 成都武侯区人民南路4段11号 | 成都市武侯区人民南路四段十一号 张三 13800138000
            北京市朝阳区听澜花园410栋2单元302室         | 北京朝阳听澜花园410楼二单元302 | 北京市朝阳区听澜花园410号楼2门302房（放门卫）
            浙江省杭州市余杭区文一西路969号3栋2单元1201室 | 杭州余杭文一西路969号3-2-1201 | 杭州市余航区文一西路969#3幢2单元1201室
            台湾省台北市大安区忠孝东路四段216巷47-7号5层  | 臺北市大安區忠孝東路4段216巷47之7號5樓 | 台北市大安区忠孝东路四段216巷47号之7 5F
            浙江省杭州市西湖区望湖路90号3栋2单元502室     | 杭州西湖区望湖路90号3-2-502 QQ 123456789 | 杭州市西湖区望湖路90号3幢2单元502 微信 zhangwei1988
            上海市浦东新区张杨路99弄12号502室           | 上海浦东新区张杨路99弄12号502 | 上海 上海市 浦东新区 张杨路99弄12号502室[7839]
            河南省信阳市固始县陈淋子镇李湾村3组5号      | 固始县陈淋子镇李湾村三组5号 | 中国河南固始陈淋子镇李湾村3组五号
            """)
    void spellingsOfOneAddressGiveOneString(String standard, String one, String other) {
        assertThat(Stream.of(standard, one, other).map(text -> CHINA.parse(text).standard()))
                .containsOnly(standard);
    }

    @Test
    void numberTooHighForAFloorIsABuildingOfAnEstate() {
        assertThat(CHINA.parse("北京市朝阳区劲松五区501楼").standard()).endsWith("劲松五区501栋");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            杭州市西湖区浙江大学 玉泉校区 5栋201            | 西湖区浙江大学玉泉校区5栋201室
            深圳市宝安区宝源路1001号下围园新村五巷12号603   | 宝源路1001号下围园新村五巷12号603室
            深圳市宝安区固戍一路下围园新村五巷12号603       | 固戍一路下围园新村五巷12号603室
            青岛市市南区颐中皇冠假日酒店1208房              | 市南区颐中皇冠假日酒店1208室
            """)
    void placeThatTellsTwoHomesApartStays(String text, String end) {
        assertThat(CHINA.parse(text).standard()).endsWith(end);
    }

    @Test
    void divisionThatIsNotResolvedStaysAsTyped() {
        assertThat(CHINA.parse("朝阳区建国路88号").standard()).isEqualTo("朝阳区建国路88号");
    }

    /** The reader is statistical, so a few texts read otherwise once their shops and people are gone. */
    @Test
    void standardFormOfAStandardFormIsItself() {
        Composer composer = new Composer(DivisionGraph.china(List.of()), 7);
        List<String> forms = Stream.concat(
                        LabelledAddress.readAll("held-out.txt").stream(),
                        Stream.generate(() -> composer.compose("place")).limit(3000))
                .map(address -> CHINA.parse(address.text()).standard())
                .filter(form -> !form.isEmpty())
                .toList();

        List<String> changed = forms.stream()
                .filter(form -> !CHINA.parse(form).standard().equals(form))
                .toList();

        assertThat(changed).hasSizeLessThan(forms.size() / 50);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            电话13800138000转123            | PHONE
            0571-88886666                   | PHONE
            400-800-1234                    | PHONE
            身份证11010119900307123X        | IDENTITY_NUMBER
            订单号13800138000               | ORDER_NUMBER
            202701040001234567890           | ORDER_NUMBER
            li@example.org                  | EMAIL
            [1211]                          | PRIVACY_CODE
            """)
    void contactsAreToldApart(String contact, Contact.Type type) {
        assertThat(CHINA.parse("杭州市西湖区文三路90号 " + contact).contacts())
                .extracting(Contact::type)
                .containsExactly(type);
    }

    @Test
    void phoneComesWithItsPrivacyCodeAndWithNoOtherNumber() {
        assertThat(CHINA.parse("张三[7839] 13800138000 文三路90号 订单号88123456[7839]").phone())
                .isEqualTo("13800138000 7839");
    }
}
