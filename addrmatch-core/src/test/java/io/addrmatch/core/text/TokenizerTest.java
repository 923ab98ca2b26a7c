package io.addrmatch.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
    private static int[] symbols(String text) {
        Tokens tokens = Tokenizer.tokenize(text);
        return IntStream.range(0, tokens.size()).map(tokens::symbol).toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            臺北市萬華區   | 台北市万华区
            ⻄安路⻓街     | 西安路长街
            １２３號       | 123号
            三段           | 3段
            一百零八号     | 108号
            二十四巷       | 24巷
            一六七医院     | 167医院
            五六號         | 56号
            贰拾叁号       | 23号
            47-7號         | 47之7号
            47号附7号      | 47之7号
            9号五层        | 9号5F
            大厦F7         | 大厦7楼
            3号楼          | 3幢
            Café Nero      | CAFE NERO
            St Mary's Rd   | saint marys road
            Fish & Chips   | fish and chips
            5th Avenue     | 5 Ave
            Mill Rd NW     | Mill Road Northwest
            """)
    void twoWaysToWriteOneThingGiveTheSameTokens(String one, String other) {
        assertThat(symbols(one)).isEqualTo(symbols(other));
    }

    @ParameterizedTest
    @CsvSource({"乾县,干县", "12号,1 2号", "五一路,51路", "3rd floor,3 road floor", "NW1 4TH,NW1 4"})
    void differentThingsStayDifferent(String one, String other) {
        assertThat(symbols(one)).isNotEqualTo(symbols(other));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "13800000000",
                "+86 138-0000-0000",
                "138****0000",
                "028-80000000",
                "(02)2000-0000",
                "a.b@example.org",
                "11010119900101000X"
            })
    void contactNumbersLeaveNoDigits(String number) {
        assertThat(symbols("路 " + number)).containsExactly('路', Symbols.CONTACT);
    }

    @Test
    void roomGluedToAPhoneIsKept() {
        assertThat(symbols("10113800000000")).containsExactly(Symbols.number(101), Symbols.CONTACT);
    }

    @ParameterizedTest
    @CsvSource({"厦,夏,true", "厦,沙,true", "长,常,true", "南,兰,true", "四,司,true", "四,十,false", "东,西,false"})
    void soundsAllowForEveryReadingButNeverConfuseNumbers(String one, String other, boolean alike) {
        assertThat(Sounds.alike(symbols(one)[0], symbols(other)[0])).isEqualTo(alike);
    }
}
