#include "cli/Console.h"

#include "base/DateTime.h"
#include "base/JsonLine.h"
#include "base/Tr.h"
#include "service/StatusJson.h"

#include <cstdio>

namespace cw::cli {

namespace {

void write(FILE *stream, const QString &text)
{
    for (const QString &line : text.split('\n'))
        std::fprintf(stream, "%s\n", qUtf8Printable(withoutControls(line)));
}

QString describeHost(const HostStatus &host)
{
    QString line = Tr::tr("%1: %2 queued, %3 loading, %4 done, %5 failed, %6 held.")
                       .arg(host.host, QString::number(host.queued), QString::number(host.loading),
                            QString::number(host.done), QString::number(host.failed), QString::number(host.held));
    if (host.timeLeft)
        line += ' ' + Tr::tr("Time left: %1.").arg(describeDuration(*host.timeLeft));
    const QString wait = host.describeWait();
    return wait.isEmpty() ? line : line + ' ' + Tr::tr("Waiting for: %1").arg(wait);
}

template <typename Rows, typename Describe>
void printSection(const QString &heading, const Rows &rows, const Describe &describe)
{
    if (!rows.empty())
        printLine(heading);
    for (const auto &row : rows)
        printLine("  " + describe(row));
}

} // namespace

QString withoutControls(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

void printLine(const QString &line)
{
    write(stdout, line);
}

void printNotice(const QString &line)
{
    write(stderr, line);
}

void printBytes(const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stdout);
}

Exit fail(const Error &error)
{
    printNotice(error.message);
    return error.kind == Error::Kind::BadInput ? Exit::BadUsage : Exit::CouldNotDo;
}

QString describeCounts(const CrawlStatus &status)
{
    QStringList parts;
    for (const Outcome outcome : allOutcomes) {
        if (status.count(outcome) > 0 || outcome == Outcome::Indexed)
            parts << QString("%1 %2").arg(status.count(outcome)).arg(labelOf(outcome).toLower());
    }
    return parts.join(", ");
}

QString describeOutlook(const CrawlStatus &status)
{
    const Estimate &estimate = status.estimate;
    return QString("%1. %2 %3").arg(status.describeSpeed(), estimate.standstill, estimate.describe()).simplified();
}

void printCrawl(const CrawlStatus &status, bool asJson, bool withDetails)
{
    if (asJson) {
        printBytes(toLine(toJson(status, withDetails)));
        return;
    }
    printLine(QString("%1  %2  %3  %4  %5")
                  .arg(status.handle, labelOf(status.state).toLower().leftJustified(10),
                       toDateTime(status.started).toString("yyyy-MM-dd HH:mm"), status.name, describeCounts(status)));
    if (!withDetails)
        return;
    for (const QString &line : QStringList{describeOutlook(status)} + status.attention + status.notes)
        printLine("  " + line);
    printSection(Tr::tr("Traps:"), status.traps, [&status](const Trap &trap) {
        return Tr::tr("%1. %2, %3 held, such as %4. Rule: %5")
            .arg(QString::number(&trap - status.traps.data() + 1), labelOf(trap.kind), QString::number(trap.held),
                 trap.samples.value(0), trap.describeRule());
    });
    printSection(Tr::tr("Workers:"), status.workers.value_or(std::vector<WorkerStatus>()),
                 [](const WorkerStatus &worker) {
                     return Tr::tr("%1: %2 pages/s on %3 hosts, %4 pages in all.")
                         .arg(worker.name, QString::number(worker.pagesPerSecond, 'f', 1),
                              QString::number(worker.leases), QString::number(worker.pages));
                 });
    printSection(Tr::tr("Hosts:"), status.hosts, describeHost);
    printSection(Tr::tr("In flight:"), status.transfers, [](const LoadProgress &transfer) {
        return Tr::tr("%1 for %2").arg(toQString(transfer.url), describeDuration(transfer.elapsed));
    });
    printSection(Tr::tr("Changes:"), status.changes, [](const Change &change) {
        return toDateTime(change.time).toString("yyyy-MM-dd HH:mm:ss  ") + change.describe();
    });
}

} // namespace cw::cli
