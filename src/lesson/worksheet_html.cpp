#include "lesson/worksheet_html.h"

namespace tickscope {
namespace {

constexpr std::string_view handout_style = R"(
@page{margin:18mm}
.sheet{max-width:46em;margin:0 auto;background:#fff;color:#000;font:11pt/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
.sheet h1{margin:0 0 .2em;font-size:18pt}
.sheet h2{margin:1.1em 0 .2em;font-size:12.5pt}
.sheet p{margin:.35em 0;white-space:pre-line}
.sheet section{break-inside:avoid}
.sheet pre,.sheet code{font:10pt ui-monospace,monospace;white-space:pre-wrap}
.sheet pre{margin:.4em 0;padding-left:.8em;border-left:2px solid #888}
.sheet ol{margin:.2em 0}
.given code{display:inline-block;margin:.15em .3em 0 0;padding:0 .35em;border:1px solid #aaa;border-radius:3px}
.question{font-weight:600}
.sheet .blank{margin:2.6em 0 0;padding-bottom:.1em;border-bottom:1px solid #888;color:#444;font-size:9pt}
.key{break-before:page;padding-top:1em}
.note{color:#444;font-size:9pt}
)";

std::string html_text(std::string_view text) {
    std::string html;
    for (const char c : text) {
        switch (c) {
        case '&': html += "&amp;"; break;
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        // The worksheet may be printed on a terminal, too.
        default: html += static_cast<unsigned char>(c) < ' ' && c != '\n' ? ' ' : c;
        }
    }
    return html;
}

std::string element(std::string_view opening, std::string_view text) {
    return text_of("<{}>{}</{}>\n", opening, html_text(text), opening.substr(0, opening.find(' ')));
}

std::string paragraphs_html(std::span<const Paragraph> paragraphs) {
    std::string html;
    for (const Paragraph& paragraph : paragraphs)
        html += element(paragraph.is_fixed_width ? "pre" : "p", paragraph.text);
    return html;
}

std::string task_html(const LessonStep& step) {
    if (!step.question)
        return paragraphs_html(step.after) + element("p class=note", "This one is to watch, on the screen.");
    std::string html = step.given.empty() ? "<div>" : "<div class=given>Given: ";
    for (const std::string& given : step.given) html += element("code", given);
    const auto& choices = step.answer->choices;
    return html + "</div>\n" + element("p class=question", step.question->text) +
           element("p class=blank",
                   choices.empty() ? "Working and answer:" : "Circle one:   " + joined(choices, "   /   "));
}

std::string solution_html(const LessonStep& step, int number) {
    std::string html = "<section>\n" + element("h2", text_of("{}. {}: {}", number, step.title, step.answer->text()));
    html += "<ol>\n";
    for (const Answer::Line& line : step.answer->working) html += element("li", step_text(line.step));
    return html + "</ol>\n" + paragraphs_html(step.after) + "</section>\n";
}

}  // namespace

std::string worksheet_html(const Lesson& lesson) {
    std::string tasks;
    std::string solutions;
    for (int number = 1; const LessonStep& step : lesson.steps) {
        tasks += text_of("<section>\n{}{}{}</section>\n", element("h2", text_of("{}. {}", number, step.title)),
                         paragraphs_html(step.text), task_html(step));
        if (step.answer) solutions += solution_html(step, number);
        ++number;
    }
    return text_of(
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n{}<style>{}</style>\n<div class=sheet>\n{}{}"
        "<p class=blank>Name:</p>\n{}<div class=key>\n{}{}<p class=note>Tickscope worked these answers out from the "
        "rules "
        "of the OpenTS engine. They have not been compared with a running game.</p>\n</div>\n</div>\n</html>\n",
        element("title", lesson.title), handout_style, element("h1", lesson.title), element("p", lesson.about), tasks,
        element("h1", "Answer key: " + lesson.title), solutions);
}

}  // namespace tickscope
