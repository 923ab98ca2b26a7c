package io.addrmatch.batch.evaluation;

import java.util.List;
import java.util.stream.Collectors;

/** The pieces of a report's page. Every text that is not our own markup passes through {@link #escape}. */
final class Html {
    private Html() {}

    static String page(String title, String note, String sections) {
        return """
            <!doctype html>
            <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
            <link rel="icon" href="data:,"><title>%1$s</title>
            <style>
            body { font: 14px/1.45 system-ui, sans-serif; color: #1d2733; background: #f5f6f8; margin: 0 auto; padding: 20px; max-width: 1280px }
            h1 { font-size: 22px; margin: 0 } h2 { font-size: 15px; margin: 0 } p { color: #586574; margin: 2px 0 10px; overflow-wrap: anywhere }
            main { display: grid; gap: 14px; grid-template-columns: repeat(auto-fill, minmax(min(100%%, 380px), 1fr)); grid-auto-flow: dense }
            section { background: #fff; border: 1px solid #dde1e7; border-radius: 6px; padding: 12px 14px; overflow-x: auto }
            .wide { grid-column: 1 / -1 } table { border-collapse: collapse; width: 100%% }
            th, td { text-align: left; vertical-align: top; padding: 4px 10px 4px 0; border-bottom: 1px solid #e8ebef }
            svg { width: 100%%; font-size: 11px; fill: #586574 }
            </style></head>
            <body><h1>%1$s</h1><p>%2$s</p><main>
            %3$s</main></body></html>
            """.formatted(escape(title), escape(note), sections);
    }

    static String section(String title, String note, String markup, String style) {
        return "<section class=\"" + style + "\"><h2>" + escape(title) + "</h2><p>" + escape(note) + "</p>" + markup
                + "</section>\n";
    }

    static String row(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + escape(cell) + "</" + tag + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
