#include "service/StatusJson.h"

#include "base/DateTime.h"
#include "base/Tr.h"

#include <QJsonArray>

#include <cmath>

namespace cw {

namespace {

QJsonValue toSeconds(std::optional<Milliseconds> duration)
{
    return duration ? QJsonValue(double(duration->count()) / 1000) : QJsonValue();
}

Milliseconds fromSeconds(const QJsonValue &seconds)
{
    return Milliseconds(std::llround(seconds.toDouble() * 1000));
}

std::optional<Milliseconds> fromSecondsOrNull(const QJsonValue &seconds)
{
    return seconds.isDouble() ? std::optional(fromSeconds(seconds)) : std::nullopt;
}

QString toIso(WallTime time)
{
    return toDateTime(time).toUTC().toString(Qt::ISODateWithMs);
}

WallTime fromIso(const QJsonValue &time)
{
    return WallTime(Milliseconds(QDateTime::fromString(time.toString(), Qt::ISODateWithMs).toMSecsSinceEpoch()));
}

/// The first value if none up to `last` has the name.
template <auto last, typename Enum = decltype(last)>
Enum named(const QJsonValue &name)
{
    for (int value = 0; value <= int(last); ++value) {
        if (name == nameOf(Enum(value)))
            return Enum(value);
    }
    return Enum();
}

template <typename T>
QJsonArray toArray(const std::vector<T> &values, QJsonObject (*convert)(const T &))
{
    QJsonArray array;
    for (const T &value : values)
        array.append(convert(value));
    return array;
}

template <typename T>
std::vector<T> fromArray(const QJsonValue &array, T (*convert)(const QJsonObject &))
{
    std::vector<T> values;
    for (const auto &value : array.toArray())
        values.push_back(convert(value.toObject()));
    return values;
}

QJsonObject hostToJson(const HostStatus &host)
{
    return {{"host", host.host},
            {"queued", qint64(host.queued)},
            {"loading", qint64(host.loading)},
            {"done", qint64(host.done)},
            {"failed", qint64(host.failed)},
            {"held", qint64(host.held)},
            {"state", nameOf(host.state)},
            {"waitingFor", host.waitingFor == Wait::Nothing ? QJsonValue() : nameOf(host.waitingFor)},
            {"waitSeconds", toSeconds(host.waitLeft)},
            {"fault", host.fault.isEmpty() ? QJsonValue() : host.fault},
            {"delaySeconds", toSeconds(host.delay)},
            {"responseSeconds", toSeconds(host.responseTime)},
            {"secondsLeft", toSeconds(host.timeLeft)},
            {"message", host.describeWait()}};
}

HostStatus hostFromJson(const QJsonObject &host)
{
    return {host["host"].toString(),
            host["queued"].toInteger(),
            host["loading"].toInteger(),
            host["done"].toInteger(),
            host["failed"].toInteger(),
            host["held"].toInteger(),
            named<SiteState::Dropped>(host["state"]),
            named<Wait::Held>(host["waitingFor"]),
            fromSeconds(host["waitSeconds"]),
            host["fault"].toString(),
            fromSecondsOrNull(host["delaySeconds"]),
            fromSecondsOrNull(host["responseSeconds"]),
            fromSecondsOrNull(host["secondsLeft"])};
}

QJsonObject estimateToJson(const Estimate &estimate)
{
    const bool hasTime = estimate.kind != Estimate::Kind::Unknown && estimate.kind != Estimate::Kind::Blocked;
    return {{"kind", nameOf(estimate.kind)},
            {"secondsLeft", hasTime ? toSeconds(estimate.timeLeft) : QJsonValue()},
            {"hosts", QJsonArray::fromStringList(estimate.hosts)},
            {"moreHosts", qint64(estimate.moreHosts)},
            {"standstill", estimate.standstill},
            {"message", estimate.describe()}};
}

Estimate estimateFromJson(const QJsonObject &estimate)
{
    return {named<Estimate::Kind::Blocked>(estimate["kind"]), fromSeconds(estimate["secondsLeft"]),
            estimate["hosts"].toVariant().toStringList(), estimate["moreHosts"].toInteger(),
            estimate["standstill"].toString()};
}

QJsonObject transferToJson(const LoadProgress &transfer)
{
    return {{"url", toQString(transfer.url)},
            {"seconds", toSeconds(transfer.elapsed)},
            {"bytes", qint64(transfer.bytes)},
            {"status", transfer.status == 0 ? QJsonValue() : transfer.status}};
}

LoadProgress transferFromJson(const QJsonObject &transfer)
{
    return {transfer["url"].toString().toStdString(), fromSeconds(transfer["seconds"]), transfer["bytes"].toInteger(),
            transfer["status"].toInt()};
}

QJsonObject workerToJson(const WorkerStatus &worker)
{
    return {{"name", worker.name},
            {"connections", worker.connections},
            {"leases", worker.leases},
            {"pages", qint64(worker.pages)},
            {"pagesPerSecond", worker.pagesPerSecond}};
}

WorkerStatus workerFromJson(const QJsonObject &worker)
{
    return {worker["name"].toString(), worker["connections"].toInt(), worker["leases"].toInt(),
            worker["pages"].toInteger(), worker["pagesPerSecond"].toDouble()};
}

QJsonArray trapsToJson(const std::vector<Trap> &traps)
{
    QJsonArray array;
    for (const Trap &trap : traps) {
        array.append(QJsonObject{{"number", array.size() + 1},
                                 {"kind", nameOf(trap.kind)},
                                 {"pattern", toQString(trap.pattern)},
                                 {"parameter", trap.parameter.empty() ? QJsonValue() : toQString(trap.parameter)},
                                 {"samples", QJsonArray::fromStringList(trap.samples)},
                                 {"held", qint64(trap.held)},
                                 {"released", trap.isReleased}});
    }
    return array;
}

Trap trapFromJson(const QJsonObject &trap)
{
    return {named<TrapKind::RepeatingPath>(trap["kind"]),
            0,
            trap["pattern"].toString().toStdString(),
            trap["parameter"].toString().toStdString(),
            trap["samples"].toVariant().toStringList(),
            trap["held"].toInteger(),
            trap["released"].toBool()};
}

QJsonObject changeToJson(const Change &change)
{
    return {{"time", toIso(change.time)},
            {"summary", change.summary},
            {"queueChange", qint64(change.queueChange)},
            {"state", nameOf(change.state)}};
}

Change changeFromJson(const QJsonObject &change)
{
    return {fromIso(change["time"]), change["summary"].toString(), change["queueChange"].toInteger(),
            named<Change::State::Undone>(change["state"])};
}

} // namespace

QJsonObject toJson(const CrawlStatus &status, bool withDetails)
{
    QJsonObject counts;
    for (const Outcome outcome : allOutcomes)
        counts.insert(nameOf(outcome), qint64(status.count(outcome)));
    QJsonObject crawl{{"handle", status.handle},
                      {"name", status.name},
                      {"state", nameOf(status.state)},
                      {"interrupted", status.wasInterrupted},
                      {"lacksSpace", status.lacksSpace},
                      {"started", toIso(status.started)},
                      {"discovered", qint64(status.discovered())},
                      {"counts", counts},
                      {"loading", qint64(status.loading)},
                      {"bytes", qint64(status.bytes)},
                      {"seconds", toSeconds(status.duration)},
                      {"responses", qint64(status.responses)},
                      {"responseSeconds", toSeconds(status.responseTime)},
                      {"pagesPerSecond", status.pagesPerSecond},
                      {"bytesPerSecond", std::round(status.bytesPerSecond)},
                      {"maxPages", qint64(status.maxPages)},
                      {"pages", qint64(status.pages)},
                      {"removals", qint64(status.removals)},
                      {"removed", qint64(status.removedCount)},
                      {"alarm", status.alarm == Alarm::None ? QJsonValue() : nameOf(status.alarm)},
                      {"hasResult", status.hasResult},
                      {"attention", QJsonArray::fromStringList(status.attention)},
                      {"traps", trapsToJson(status.traps)},
                      {"notes", QJsonArray::fromStringList(status.notes)}};
    if (withDetails) {
        crawl.insert("estimate", estimateToJson(status.estimate));
        crawl.insert("hostCount", qint64(status.hostCount));
        crawl.insert("matchingHosts", qint64(status.matchingHosts));
        crawl.insert("hosts", toArray(status.hosts, hostToJson));
        crawl.insert("transfers", toArray(status.transfers, transferToJson));
        crawl.insert("changes", toArray(status.changes, changeToJson));
        crawl.insert("workers", status.workers ? toArray(*status.workers, workerToJson) : QJsonValue());
    }
    return crawl;
}

CrawlStatus statusFromJson(const QJsonObject &crawl)
{
    CrawlStatus status{.handle = crawl["handle"].toString(),
                       .name = crawl["name"].toString(),
                       .state = named<CrawlState::Failed>(crawl["state"]),
                       .started = fromIso(crawl["started"]),
                       .loading = crawl["loading"].toInteger(),
                       .bytes = crawl["bytes"].toInteger(),
                       .duration = fromSeconds(crawl["seconds"]),
                       .maxPages = crawl["maxPages"].toInteger(),
                       .removals = crawl["removals"].toInteger(),
                       .removedCount = crawl["removed"].toInteger(),
                       .alarm = named<Alarm::MassLoss>(crawl["alarm"]),
                       .hasResult = crawl["hasResult"].toBool(),
                       .pages = crawl["pages"].toInteger(),
                       .attention = crawl["attention"].toVariant().toStringList(),
                       .notes = crawl["notes"].toVariant().toStringList(),
                       .wasInterrupted = crawl["interrupted"].toBool(),
                       .lacksSpace = crawl["lacksSpace"].toBool(),
                       .responses = crawl["responses"].toInteger(),
                       .responseTime = fromSeconds(crawl["responseSeconds"]),
                       .pagesPerSecond = crawl["pagesPerSecond"].toDouble(),
                       .bytesPerSecond = crawl["bytesPerSecond"].toDouble(),
                       .traps = fromArray(crawl["traps"], trapFromJson),
                       .estimate = estimateFromJson(crawl["estimate"].toObject()),
                       .hostCount = crawl["hostCount"].toInteger(),
                       .matchingHosts = crawl["matchingHosts"].toInteger(),
                       .hosts = fromArray(crawl["hosts"], hostFromJson),
                       .transfers = fromArray(crawl["transfers"], transferFromJson),
                       .changes = fromArray(crawl["changes"], changeFromJson)};
    if (crawl["workers"].isArray())
        status.workers = fromArray(crawl["workers"], workerFromJson);
    for (const Outcome outcome : allOutcomes)
        status.counts.at(size_t(outcome)) = crawl["counts"][nameOf(outcome)].toInteger();
    return status;
}

} // namespace cw
