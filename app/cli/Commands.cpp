#include "cli/Commands.h"

#include "base/Tr.h"

#include <limits>

namespace cw::cli {

namespace {

constexpr qsizetype many = std::numeric_limits<qsizetype>::max();

constexpr CommandRow commands[] = {
    {"crawl", "PLAN [--strict] [--yes]", QT_TRANSLATE_NOOP("Crawlwright", "Crawl to the end. Ctrl-C pauses."), 0, many,
     "profile preset set strict yes", runCrawl},
    {"check", "PLAN [--format FORMAT]", QT_TRANSLATE_NOOP("Crawlwright", "Validate a plan and print it as a profile."),
     0, many, "profile preset set format", runCheck, false},
    {"inspect", "PLAN", QT_TRANSLATE_NOOP("Crawlwright", "Ask robots.txt and the server about URLs."), 0, many,
     "profile preset set", runInspect, false},
    {"probe", "PLAN [--limit N]",
     QT_TRANSLATE_NOOP("Crawlwright", "Map a site with a small crawl that indexes nothing."), 0, many,
     "profile preset set limit", runProbe},
    {"preview", "PLAN [--crawl HANDLE]", QT_TRANSLATE_NOOP("Crawlwright", "Predict a crawl from stored links."), 0,
     many, "profile preset set crawl", runPreview},
    {"explain", "URL [PLAN] [--crawl HANDLE]", QT_TRANSLATE_NOOP("Crawlwright", "Say why a URL is in or out."), 1, many,
     "profile preset set crawl", runExplain},
    {"status", "[HANDLE]", QT_TRANSLATE_NOOP("Crawlwright", "List the crawls, or show one with its hosts."), 0, 1, "",
     runStatus},
    {"pause", "HANDLE | --all", QT_TRANSLATE_NOOP("Crawlwright", "Pause a crawl."), 0, 1, "all", runPause},
    {"resume", "HANDLE [--set NAME=VALUE]...", QT_TRANSLATE_NOOP("Crawlwright", "Go on with a crawl."), 1, 1,
     "set strict yes", runResume},
    {"terminate", "HANDLE | --all", QT_TRANSLATE_NOOP("Crawlwright", "End a crawl and keep its pages."), 0, 1, "all",
     runTerminate},
    {"change", "HANDLE --set NAME=VALUE...", QT_TRANSLATE_NOOP("Crawlwright", "Change a crawl's rules or speed."), 1, 1,
     "set", runChange},
    {"undo", "HANDLE", QT_TRANSLATE_NOOP("Crawlwright", "Undo a crawl's last change."), 1, 1, "", runUndo},
    {"host", "HANDLE HOST ACTION", QT_TRANSLATE_NOOP("Crawlwright", "pause, resume, drop, or delay MILLISECONDS."), 3,
     4, "", runHost},
    {"add", "HANDLE URL...", QT_TRANSLATE_NOOP("Crawlwright", "Add start points."), 2, many, "strict yes", runAdd},
    {"retry", "HANDLE [URL...] [--host HOST]", QT_TRANSLATE_NOOP("Crawlwright", "Queue failed and held URLs again."), 1,
     many, "host strict yes", runRetry},
    {"front", "HANDLE URL...", QT_TRANSLATE_NOOP("Crawlwright", "Move URLs to the front of the queue."), 2, many, "",
     runFront},
    {"trap", "HANDLE NUMBER release|exclude", QT_TRANSLATE_NOOP("Crawlwright", "Settle a suspected trap."), 3, 3,
     "strict yes", runTrap},
    {"again", "HANDLE over|refresh|scratch", QT_TRANSLATE_NOOP("Crawlwright", "Run a crawl's profile again."), 2, 2,
     "strict yes", runAgain},
    {"approve", "HANDLE", QT_TRANSLATE_NOOP("Crawlwright", "Apply the removals that wait."), 1, 1, "", runApprove},
    {"decline", "HANDLE", QT_TRANSLATE_NOOP("Crawlwright", "Keep those documents instead."), 1, 1, "", runDecline},
    {"rollback", "HANDLE [--yes]", QT_TRANSLATE_NOOP("Crawlwright", "Restore the index to the end of a crawl."), 1, 1,
     "yes", runRollback},
    {"search", "QUERY [--limit N] [--all]", QT_TRANSLATE_NOOP("Crawlwright", "Search the indexed text."), 1, many,
     "limit all host type collection field format", runSearch},
    {"export", "KIND [--crawl HANDLE] [-o FILE]",
     QT_TRANSLATE_NOOP("Crawlwright", "Write a table, a report, a WARC file or a sitemap."), 1, 1,
     "crawl format output o host base", runExport},
    {"diff", "OLD NEW [--text]", QT_TRANSLATE_NOOP("Crawlwright", "Compare two crawls."), 2, 2, "text format output o",
     runDiff},
    {"delete", "WHAT NAME [--yes]", QT_TRANSLATE_NOOP("Crawlwright", "Delete a document, host, collection or crawl."),
     2, 2, "yes documents", runDelete},
    {"publish", "[--solr URL] [--full] [--test]", QT_TRANSLATE_NOOP("Crawlwright", "Flush the changes to Solr."), 0, 0,
     "solr collection crawl all full test set", runPublish},
    {"schedule", "[PLAN]", QT_TRANSLATE_NOOP("Crawlwright", "List the schedules, or save a plan with one."), 0, many,
     "profile preset set", runSchedule},
    {"serve", "[--port N | --no-api]",
     QT_TRANSLATE_NOOP("Crawlwright", "Serve the HTTP API, and run schedules and flushes."), 0, 0,
     "port listen allow-files no-api", runServe},
    {"worker", "--redis URL [--connections N]",
     QT_TRANSLATE_NOOP("Crawlwright", "Load pages for crawls on other machines."), 0, 0, "redis connections", runWorker,
     false},
    {"regex", "PATTERN TEXT...", QT_TRANSLATE_NOOP("Crawlwright", "Test a pattern."), 1, many, "", runRegex, false},
    {"import", "FILE... -o DIR", QT_TRANSLATE_NOOP("Crawlwright", "Turn YaCy crawls into profiles."), 1, many,
     "output o", runImport, false},
    {"exclusions", "[--add|--remove PATTERN]",
     QT_TRANSLATE_NOOP("Crawlwright", "List or change the workspace's exclusions."), 0, 0, "add remove", runExclusions,
     false},
    {"settings", "[--set NAME=VALUE]...",
     QT_TRANSLATE_NOOP("Crawlwright", "Show or change proxy, certificates, browser, Redis and API."), 0, 0, "set",
     runSettings, false},
    {"verify", "URL [-o FILE]", QT_TRANSLATE_NOOP("Crawlwright", "Print a site's ownership token, or check it."), 1, 1,
     "output o profile set", runVerify, false},
    {"sample", "[--port N]", QT_TRANSLATE_NOOP("Crawlwright", "Serve a small site to try things on."), 0, 0, "port",
     runSample, false},
    {"man", "", QT_TRANSLATE_NOOP("Crawlwright", "Print this help as a man page."), 0, 0, "", runMan, false},
    {"complete", "-- WORD...", QT_TRANSLATE_NOOP("Crawlwright", "List what the last word could become, for a shell."),
     1, many, "", runComplete, false},
    {"options", "", QT_TRANSLATE_NOOP("Crawlwright", "List all options and presets."), 0, 0, "", runOptions, false},
};

} // namespace

bool CommandRow::takes(const QString &option) const
{
    return (QString(options) + " workspace json help h").split(' ').contains(option);
}

std::span<const CommandRow> allCommands()
{
    return commands;
}

const CommandRow *findCommand(const QString &name)
{
    const auto *found = std::ranges::find_if(commands, [&name](const CommandRow &row) { return name == row.name; });
    return found == std::end(commands) ? nullptr : found;
}

QList<QCommandLineOption> allFlags()
{
    return {
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"version", Tr::tr("Show the version.")},
        {"workspace", Tr::tr("The folder of crawls and index."), "DIR"},
        {"json", Tr::tr("Print JSON, one object per line.")},
        {"profile", Tr::tr("Begin with this profile file."), "FILE"},
        {"preset", Tr::tr("Apply a preset, such as section or own-site."), "NAME"},
        {"set", Tr::tr("Set an option. Repeat it to add lines to a list."), "NAME=VALUE"},
        {"strict", Tr::tr("Exit with 4 if the result is incomplete.")},
        {"yes", Tr::tr("Approve a deletion, a rollback, a crawl from scratch, or a small clean-up by deleteold.")},
        {"add", Tr::tr("Exclude this in all crawls."), "PATTERN"},
        {"remove", Tr::tr("No longer exclude this."), "PATTERN"},
        {"all", Tr::tr("Pause or terminate every crawl, rank every match, or flush the whole index.")},
        {"host", Tr::tr("Retry, search or list in a sitemap only this host."), "HOST"},
        {"limit", Tr::tr("The most search results (default 20), or pages of a probe (default 200)."), "N", "20"},
        {"crawl", Tr::tr("The crawl to export, to preview over, to explain, or whose profile to flush."), "HANDLE"},
        {"format", Tr::tr("For a table jsonl or csv, for documents also yacy; for check json, yacy or command."),
         "FORMAT"},
        {"type", Tr::tr("Search only this media type."), "TYPE"},
        {"collection", Tr::tr("Search or flush only this collection."), "NAME"},
        {"field", Tr::tr("Search only pages with this scraped field."), "NAME=VALUE"},
        {"base", Tr::tr("Where the files of a sitemap will be served."), "URL"},
        {"text", Tr::tr("Show how the text of each page has changed.")},
        {"documents", Tr::tr("Delete a crawl with the documents that only it has indexed.")},
        {"solr", Tr::tr("The address of a Solr collection."), "URL"},
        {"full", Tr::tr("Send every document, changed or not.")},
        {"test", Tr::tr("Only test the connection to Solr.")},
        {"port", Tr::tr("The port of the API (default 8090) or the sample site (8719); 0 takes a free one."), "N"},
        {"listen", Tr::tr("The API's address (default 127.0.0.1)."), "ADDRESS"},
        {"allow-files", Tr::tr("Let crawls from the API read this machine's files and variables.")},
        {"no-api", Tr::tr("Serve without the HTTP API.")},
        {"redis", Tr::tr("The Redis server that a worker takes its pages from."), "URL"},
        {"connections", Tr::tr("The most requests that a worker runs at once (default 256)."), "N", "256"},
        {{"o", "output"}, Tr::tr("The file to write, or the folder to import to."), "PATH"},
    };
}

} // namespace cw::cli
