#include "engine/Lease.h"

#include "base/Compression.h"
#include "base/Message.h"
#include "base/Tr.h"
#include "profile/ProfileFile.h"

#include <bit>

namespace cw {

namespace {

int64_t toNumber(WallTime time)
{
    return time.time_since_epoch().count();
}

WallTime readTime(Message &message)
{
    return WallTime(message.number<Milliseconds>());
}

void write(Message &message, const std::optional<WallTime> &time)
{
    message.append(time.has_value(), toNumber(time.value_or(WallTime())));
}

std::optional<WallTime> readOptionalTime(Message &message)
{
    const bool isSet = message.number<bool>();
    const WallTime time = readTime(message);
    return isSet ? std::optional(time) : std::nullopt;
}

void write(Message &message, const Confirmation &confirmation)
{
    message.append(toNumber(confirmation.time), toNumber(confirmation.freshUntil), confirmation.etag,
                   confirmation.lastModified, confirmation.cacheControl, confirmation.expires);
}

Confirmation readConfirmation(Message &message)
{
    return {readTime(message), readTime(message), message.text(), message.text(), message.text(), message.text()};
}

void write(Message &message, const RobotsDirectives &robots)
{
    message.append(robots.noindex, robots.nofollow, robots.noarchive);
}

RobotsDirectives readRobots(Message &message)
{
    return {message.number<bool>(), message.number<bool>(), message.number<bool>()};
}

/// Only what loading and digesting need.
void write(Message &message, const Task &task)
{
    message.append(task.url.href(), task.spelling ? task.spelling->href() : "", task.purpose, task.arrival.depth,
                   task.arrival.role, task.hasTriedHead, task.prior.has_value());
    if (task.prior) {
        message.append(task.prior->hash);
        write(message, task.prior->confirmation);
    }
}

Task readTask(Message &message)
{
    Task task{.url = Url::parse(message.view()).value_or(Url()),
              .spelling = Url::parse(message.view()),
              .purpose = message.number<Purpose>(),
              .arrival = {.depth = message.number<int>(), .role = message.number<Role>()},
              .hasTriedHead = message.number<bool>()};
    if (message.number<bool>())
        task.prior = LatestVersion{.hash = message.number<uint64_t>(), .confirmation = readConfirmation(message)};
    return task;
}

void write(Message &message, const NewVersion &version)
{
    const Content &content = version.content;
    const Page &page = content.page;
    message.append(version.hash, content.status, content.mediaType, content.size, content.isParsed, content.fingerprint,
                   content.needsScripts);
    write(message, content.lastModified);
    message.append(page.title, page.description, page.language, page.canonical, page.author, page.keywords, page.terms,
                   page.charset.name());
    write(message, page.date);
    write(message, page.robots);
    message.append(version.robotsTags, toNumber(version.receipt.time), version.receipt.head, version.textHash,
                   version.compressedLinks, version.compressedHeadings, version.compressedText, version.compressedBody);
}

/// False if it is damaged.
bool read(Message &message, NewVersion &version)
{
    Content &content = version.content;
    Page &page = content.page;
    version.hash = message.number<uint64_t>();
    content.status = message.number<int>();
    content.mediaType = message.text();
    content.size = message.number();
    content.isParsed = message.number<bool>();
    content.fingerprint = message.text();
    content.needsScripts = message.number<bool>();
    content.lastModified = readOptionalTime(message);
    for (std::string *text :
         {&page.title, &page.description, &page.language, &page.canonical, &page.author, &page.keywords, &page.terms})
        *text = message.text();
    page.charset = Charset::fromLabel(message.view()).value_or(Charset());
    page.date = readOptionalTime(message);
    page.robots = readRobots(message);
    version.robotsTags = message.text();
    version.receipt = {readTime(message), false, message.text()};
    version.textHash = message.number<uint64_t>();
    for (const auto &[frame, plain] :
         {std::pair(&version.compressedLinks, &page.links), std::pair(&version.compressedHeadings, &page.headings),
          std::pair(&version.compressedText, &page.text)}) {
        auto bytes = decompress(*frame = message.text());
        if (!bytes)
            return false;
        *plain = std::move(*bytes);
    }
    version.compressedBody = message.text();
    return true;
}

} // namespace

Milliseconds leasing::timeOf(const RedisReply &reply)
{
    return Seconds(toQString(reply[0].text).toLongLong()) + Milliseconds(toQString(reply[1].text).toLongLong() / 1000);
}

std::string Lease::encode() const
{
    Message message = Message::of(id, office, process, permit, deadline.count(), profile, cookies, address.toText(),
                                  pace.parallel, pace.delay.count(), std::bit_cast<int64_t>(pace.latencyFactor),
                                  meanResponseTime.value_or(Clock::duration()).count(), tasks.size());
    for (const Task &task : tasks)
        write(message, task);
    return compress(message.bytes());
}

std::optional<Lease> Lease::decode(std::string_view bytes)
{
    Message message(decompress(bytes).value_or(""));
    Lease lease{message.text(), message.text(), message.text(), message.text(), message.number<Milliseconds>(),
                message.text(), message.text()};
    const auto address = IpAddress::parse(message.view());
    if (!address)
        return std::nullopt;
    lease.address = *address;
    lease.pace = {message.number<int>(), message.number<Milliseconds>(), std::bit_cast<double>(message.number())};
    if (const auto mean = message.number<Clock::duration>(); mean > Clock::duration())
        lease.meanResponseTime = mean;
    for (int64_t count = message.number(); count > 0; --count) {
        // A worker never reads files or shares for someone else.
        if (!lease.tasks.emplace_back(readTask(message)).target().isHttp())
            return std::nullopt;
    }
    return lease;
}

std::string LeaseAnswer::encode() const
{
    return Message::of(lease, worker, task, result.failure, result.error, result.status, result.retryAfter.count(),
                       result.elapsed.count(), result.digested, cookies)
        .bytes();
}

LeaseAnswer LeaseAnswer::decode(std::string bytes)
{
    Message message(std::move(bytes));
    return {message.text(),
            message.text(),
            message.number(),
            {.failure = message.number<LoadFailure>(),
             .error = message.text(),
             .status = message.number<int>(),
             .retryAfter = message.number<Seconds>(),
             .elapsed = message.number<Clock::duration>(),
             .digested = message.text()},
            message.text()};
}

std::string profileForWorkers(Profile profile)
{
    profile.name = displayName(profile);
    profile.startUrls = profile.listLines = profile.expectIndexed = profile.expectSkipped = {};
    profile.sitemapUrl = profile.listFile = profile.solrUrl = profile.solrUser = profile.solrPasswordEnv = {};
    for (auto &[host, rules] : profile.hosts)
        rules = {.doNotIndex = rules.doNotIndex, .renderer = rules.renderer};
    return toJson(profile).toStdString();
}

std::string encodeFindings(const Findings &findings)
{
    const Verdict verdict = findings.verdict.value_or(Verdict());
    Message message = Message::of(findings.bytes, findings.verdict.has_value(), verdict.reason, verdict.detail);
    write(message, findings.headerRobots);
    message.append(findings.traits.suspicion.value_or(Reason::Queued), findings.traits.signature);
    message.append(findings.confirmation.has_value());
    if (findings.confirmation)
        write(message, *findings.confirmation);
    message.append(findings.fresh.has_value());
    if (findings.fresh)
        write(message, *findings.fresh);
    return message.bytes();
}

void decodeFindings(std::string bytes, Findings &findings)
{
    Message message(std::move(bytes));
    findings.bytes = message.number();
    const bool hasVerdict = message.number<bool>();
    if (Verdict verdict{message.number<Reason>(), message.text()}; hasVerdict)
        findings.verdict = std::move(verdict);
    findings.headerRobots = readRobots(message);
    if (const auto suspicion = message.number<Reason>(); isNotThePage(suspicion))
        findings.traits.suspicion = suspicion;
    findings.traits.signature = message.number<uint64_t>();
    if (message.number<bool>())
        findings.confirmation = readConfirmation(message);
    const Run &run = *findings.run;
    bool isSound = findings.verdict ? size_t(findings.verdict->reason) < reasonCount : findings.task.prior.has_value();
    if (message.number<bool>())
        isSound &= read(
            message, findings.fresh.emplace(NewVersion{0, run.extractionFor(findings.task.url, findings.task.purpose),
                                                       run.policy.profile().skipStopWords}));
    if (isSound)
        return;
    findings.verdict = {Reason::Network, "a worker's answer is damaged"};
    findings.fresh.reset();
    findings.confirmation.reset();
}

} // namespace cw
