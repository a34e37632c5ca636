#include "cli/commands.h"
#include "cli/output.h"
#include "servers/connector.h"

namespace rowan::cli {

namespace {
using Entries = std::initializer_list<std::pair<const char *, QString>>;

/// packaging/man-page.sh relies on the indent, and on two spaces before each meaning.
void printSection(const QString &heading, Entries entries)
{
    QList<QStringList> lines;
    for (const auto &[form, meaning] : entries)
        lines.append({{}, QString::fromLatin1(form), meaning});
    print(u'\n' + heading + u'\n');
    printColumns(lines, false);
}

void printCommands()
{
    printSection(
        Tr::tr("Commands"),
        {{"rowan [FILE...]", Tr::tr("open the window")},
         {"rowan ask FILE... -q TEXT [-q TEXT...]", Tr::tr("ask a model; later questions are follow-ups")},
         {"rowan ask [FILE...] --questions LIST", Tr::tr("answer a list, as one JSON object")},
         {"rowan sql FILE... -e SQL", Tr::tr("run one query, with no model")},
         {"rowan inspect FILE...", Tr::tr("read the files fully, and print how")},
         {"rowan history [WORDS] [--delete CHAT]", Tr::tr("list, search or delete saved chats")},
         {"rowan export CHAT OUT", Tr::tr("save a chat as .html, .pdf, .md or .ipynb, or its results")},
         {"rowan replay CHAT FILE...", Tr::tr("run a chat's code on other files, with no model")},
         {"rowan setup [--model NAME|FILE.gguf]", Tr::tr("install a model that runs on this computer")},
         {"rowan models", Tr::tr("list the service's models")},
         {"rowan usage", Tr::tr("show tokens, time and cost")},
         {"rowan doctor [--quiz]", Tr::tr("check Rowan and every key, or test the model")},
         {"rowan cache [--clear]", Tr::tr("show or empty the cache of imported tables")}});
    QStringList forms;
    for (const Connector *connector : connectors())
        forms << connector->addressForm();
    print(u'\n' +
          Tr::tr("FILE is a path, an http(s) address, %1,\n"
                 "or - for standard input (the table “stdin”).\n"
                 "CHAT is an id from “rowan history”, the start of one, or “last”.")
              .arg(forms.join(u", ")) +
          u'\n');
}

void printOptions()
{
    printSection(
        Tr::tr("Output"),
        {{"--json", Tr::tr("one line of JSON for each result, always in English")},
         {"--stream", Tr::tr("with --questions: a line of JSON as each finishes")},
         {"--chart OUT", Tr::tr("save the chart as .png, .svg or .pdf")},
         {"--scale N", Tr::tr("pixels for each point of a PNG (2)")},
         {"--table OUT", Tr::tr("save the whole result as .csv, .tsv, .xlsx, .json, .parquet or .sqlite")},
         {"--answer N, --no-code", Tr::tr("export only that answer; leave the code out")},
         {"--no-save", Tr::tr("do not keep the chat")}});
    printSection(
        Tr::tr("Model"),
        {{"--provider NAME", u"local, openai, anthropic, gemini, openrouter, ollama, lmstudio, compatible"_s},
         {"--base-url URL",
          Tr::tr("the service's address; alone, an OpenAI-compatible one that gets no key")},
         {"--model NAME", Tr::tr("repeat it for fallbacks")},
         {"--env-file FILE", Tr::tr("keys and addresses, as NAME=value lines")},
         {"--share LEVEL", Tr::tr("what the model may see: schema (default), summary or samples")},
         {"--language NAME", Tr::tr("auto (default), sql or python")},
         {"--no-review", Tr::tr("skip the model's review of its result")},
         {"--max-cost DOLLARS", Tr::tr("the spending cap for each question (1)")},
         {"--timeout SECONDS", Tr::tr("for each query (120; on a server 1800) and each model reply (600)")}});
    printSection(Tr::tr("Import"),
                 {{"--date-order dmy|mdy|ymd", Tr::tr("settle dates such as 03/04/2024")},
                  {"--decimal point|comma", Tr::tr("settle numbers such as 1,234")},
                  {"--encoding NAME", Tr::tr("settle the encoding, such as windows-1251")},
                  {"--text", Tr::tr("keep every column as written")},
                  {"--stack", Tr::tr("join files with the same columns into one table")},
                  {"--long", Tr::tr("turn years or months that run across the columns into rows")},
                  {"--hidden-sheets", Tr::tr("let the model and --stack use a workbook's hidden sheets")},
                  {"--rename OLD=NEW", Tr::tr("in a replay: that column has a new name")},
                  {"--no-cache", Tr::tr("read the files and ask the model afresh, and cache no table")}});
}
} // namespace

void printHelp()
{
    print(Tr::tr("Rowan answers questions about tables, with every figure computed on this computer.") +
          u'\n');
    printCommands();
    printOptions();
    print(u'\n' + Tr::tr("Exit status: 0 done, 1 failed, 2 wrong call, 3 the model asked a question back.") +
          u'\n');
}

} // namespace rowan::cli
