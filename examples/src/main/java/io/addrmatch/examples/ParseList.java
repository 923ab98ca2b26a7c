package io.addrmatch.examples;

import io.addrmatch.AddressParser;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import java.util.List;

/** Parses a list of addresses with the bundled graph, and prints each one's code and de-identified form. */
public final class ParseList {
    private ParseList() {}

    public static void main(String[] args) {
        List<String> texts = List.of("张先生 13800000000 杭州余航区五常街道文一西路969号3幢2单元101室", "广东深圳南山区粤海街道科苑路15号");
        try (AddressParser parser = AddressParser.china()) {
            for (ParsedAddress address :
                    parser.parseAll(texts.stream().map(ParseQuery::of).toList())) {
                System.out.println(address.code() + " " + address.masked());
            }
        }
    }
}
