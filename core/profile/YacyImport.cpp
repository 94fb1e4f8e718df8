#include "profile/YacyImport.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/JavaPattern.h"
#include "profile/OptionTable.h"
#include "profile/Schedule.h"
#include "profile/Settings.h"
#include "profile/Validation.h"
#include "profile/YacyParameters.h"

#include <QMap>
#include <QRegularExpression>

namespace cw {

namespace {

constexpr std::string_view withoutEffect =
    "crawlingstart transactionToken apicall_pk createBookmark expandSiteListBtn followFrames";

/// What a parameter that is missing means to YaCy.
Profile absentProfile()
{
    Profile profile;
    std::ignore = applySettings(
        profile,
        QString(
            "crawlingDepth=8 range=wide maxPages=0 crawlingQ=off obeyHtmlRobotsNofollow=off "
            "obeyHtmlRobotsNoindex=off storeHTCache=off cachePolicy=iffresh recrawl=nodoubles reloadIfOlderUnit=year "
            "deleteIfOlderNumber=0 deleteIfOlderUnit=year cleanSearchCache=off crawlingDomMaxPages=0")
            .split(' '));
    return profile;
}

class Importer
{
public:
    explicit Importer(const YacyStart &start) : m_result{start.place, absentProfile(), start.notes, {}, true}
    {
        for (const auto &[name, value] : start.parameters) {
            if (name.startsWith(yacy::ownPrefix))
                m_own.insert(name.mid(yacy::ownPrefix.size()), value);
            else if (!m_left.contains(name))
                m_left.insert(name, value);
        }
    }

    Imported run()
    {
        if (m_left.isEmpty()) {
            m_result.faults << Tr::tr("This is not a YaCy crawl start.");
            return m_result;
        }
        takeRetiredRecrawl();
        takeSchedule();
        for (const Option &option : allOptions())
            takeOption(option);
        takeStartUrls();
        takeAgent();
        applyModeOverrides();
        applyRange();
        applyDeletion();
        noteBehaviour();
        noteLeftovers();
        applyOwnParameters();
        findFaults();
        return m_result;
    }

private:
    void note(const QString &name, const QString &text)
    {
        if (!m_own.contains(name))
            m_result.notes << Tr::tr("%1: %2").arg(name, text);
    }

    void takeOption(const Option &option)
    {
        if (option.isFamily()) {
            for (const QString &name : m_left.keys()) {
                if (const auto member = option.familyMember(name); member && !m_left[name].trimmed().isEmpty())
                    m_profile.vocabularies.push_back((*member + '=' + m_left.take(name).trimmed()).toStdString());
            }
        }
        if (!m_left.contains(option.name))
            return;
        const auto *lines = std::get_if<LinesField>(&option.field);
        if (lines && lines->kind == LinesField::Kind::Patterns)
            takePattern(option, m_left.take(option.name).trimmed());
        else if (ascii::hasWord(yacy::onSwitches, option.name) || ascii::hasWord(yacy::booleans, option.name))
            takeSwitch(option, m_left.take(option.name));
        else if (ascii::hasWord(yacy::values, option.name))
            takeValue(option, m_left.take(option.name).trimmed());
    }

    void takeSwitch(const Option &option, const QString &value)
    {
        const bool looksOn = ascii::hasWord("on true 1", value.toStdString());
        const bool isOn = ascii::hasWord(yacy::booleans, option.name) ? looksOn : value == "on";
        m_profile.*std::get<BoolField>(option.field).member = isOn;
        if (!isOn && !value.isEmpty() && !ascii::hasWord("off false 0", value.toStdString()))
            note(option.name, Tr::tr("YaCy reads \"%1\" as off, so it is off.").arg(value));
    }

    void takeValue(const Option &option, QString value)
    {
        if (value.isEmpty() || value == "*:*")
            return;
        if (const auto *number = std::get_if<IntegerField>(&option.field);
            number && number->minimum == 0 && value.toInt() < 0) {
            m_profile.filterHostsByDepth &= number->member != &Profile::hostDepth;
            value = "0";
        }
        if (QLatin1StringView(option.name) == "collection")
            value.remove(' ');
        if (option.setFromText(m_profile, value))
            return;
        note(option.name,
             Tr::tr("\"%1\" is not understood, so it is %2, as in YaCy.").arg(value, option.text(m_profile)));
        if (QLatin1StringView(option.name) == "deleteIfOlderUnit")
            m_deletesNothing = true;
    }

    void takePattern(const Option &option, const QString &value)
    {
        const QString name = option.name;
        const bool mustMatch = isMustMatch(name);
        if (value.isEmpty() && name == "indexmustmatch") {
            m_indexesNothing = true;
            note(name, Tr::tr("With this empty, YaCy indexes nothing, so indexText is off."));
        }
        if (value.isEmpty() || m_own.contains(name) || (mustMatch && (value.size() < 2 || value == ".*")))
            return;
        std::string pattern = value.toStdString();
        const Option *opposite = oppositeOf(option);
        // A must-not-match of "anything but" can only be turned round if nothing else must match.
        if (auto negation = splitNegation(pattern);
            negation && opposite && (mustMatch || (negation->rest.empty() && opposite->isDefault(m_profile)))) {
            for (const std::string &part : negation->excluded)
                addPattern(*opposite, part);
            note(name,
                 Tr::tr("RE2 cannot look around, so the negative part of %1 went to %2.").arg(value, opposite->name));
            m_hadNegation |= name == "mustmatch";
            pattern = negation->rest;
        }
        if (!pattern.empty())
            addPattern(option, pattern);
        if (value.contains(' ') && !name.contains("content"))
            note(name, Tr::tr("The pattern holds a space, which no URL does. The recorded call may have lost a %20."));
    }

    void addPattern(const Option &option, const std::string &pattern)
    {
        const Result<std::string> translated = toRe2(pattern, Dialect::Java);
        if (!translated) {
            m_result.faults << Tr::tr("%1: %2 cannot be translated: %3.")
                                   .arg(option.name, toQString(pattern), translated.error().message);
            return;
        }
        if (*translated != pattern)
            note(option.name, Tr::tr("%1 is written %2 in RE2.").arg(toQString(pattern), toQString(*translated)));
        (m_profile.*std::get<LinesField>(option.field).member).push_back(*translated);
    }

    void takeRetiredRecrawl()
    {
        const bool isOn = m_left.take("crawlingIfOlderCheck") == "on" && !m_left.contains("recrawl");
        const QString number = m_left.take("crawlingIfOlderNumber");
        const QString unit = m_left.take("crawlingIfOlderUnit");
        if (!isOn)
            return;
        m_left.insert({{"recrawl", "reload"}, {"reloadIfOlderNumber", number}, {"reloadIfOlderUnit", unit}});
        note("crawlingIfOlderCheck", Tr::tr("This retired option became recrawl=reload. Today's YaCy ignores it."));
    }

    void takeSchedule()
    {
        static const QRegularExpression folder(R"(/autoReCrawl/(hourly|daily|weekly|monthly)\b)",
                                               QRegularExpression::CaseInsensitiveOption);
        const QString period = folder.match(m_left.take("bookmarkFolder")).captured(1).toLower();
        const int count = m_left.take("repeat_time").toInt();
        const QString unit = m_left.take("repeat_unit").toLower().remove("sel");
        if (!period.isEmpty() || m_left.value("recrawl") == "scheduler")
            m_left.insert({{"recrawl", "reload"}, {"reloadIfOlderNumber", "0"}});
        if (period.isEmpty() && count <= 0)
            return;
        const QString text = period.isEmpty() ? QString::number(count) + (unit.isEmpty() ? "d" : unit.left(1)) : period;
        const QString source = period.isEmpty() ? "repeat_time" : "bookmarkFolder";
        if (!checkSchedule(text.toStdString()) ||
            !ascii::hasWord("minutes hours days", unit.isEmpty() ? "days" : unit.toStdString())) {
            note(source, Tr::tr("The schedule is not understood, and left out (%1 %2).").arg(count).arg(unit));
            return;
        }
        m_profile.schedule = text.toStdString();
        m_profile.isScheduleOn = false;
        note(source, Tr::tr("It became the schedule \"%1\", switched off (scheduleEnabled).").arg(text));
    }

    void takeStartUrls()
    {
        const QString text = m_left.take("crawlingURL");
        if (m_profile.mode == StartMode::File)
            return;
        for (const std::string &entry : splitLines(text.contains('\n') ? text : QString(text).replace('|', '\n'))) {
            const Result<Url> url = parseStartUrl(entry);
            if (url)
                m_profile.startUrls.push_back(entry);
            else if (!entry.empty())
                note("crawlingURL", Tr::tr("Skipped: %1").arg(url.error().message));
            m_profile.allowQueries |= (url && url->isFileTree()) || entry.ends_with(".pdf");
        }
    }

    void takeAgent()
    {
        const QString name = m_left.take("agentName");
        if (name == "Googlebot") {
            m_profile.agent = Agent::Googlebot;
            m_profile.delayMs = 25;
        } else if (name == "Random Browser") {
            m_profile.agent = Agent::Browser;
            note("agentName", Tr::tr("YaCy ignores robots.txt under this agent. Crawlwright obeys it."));
        } else {
            if (name == "YaCy Intranet (greedy)")
                m_profile.delayMs = 10;
            note("agentName", Tr::tr("The crawl goes by the name crawlwright instead of \"%1\".")
                                  .arg(name.isEmpty() ? "yacybot" : name));
        }
    }

    void clear(Lines &patterns, const char *name)
    {
        if (!patterns.empty())
            note(name,
                 Tr::tr("YaCy drops this filter in this start mode, so it is left out: %1").arg(joinLines(patterns)));
        patterns.clear();
    }

    void applyModeOverrides()
    {
        m_profile.indexText &= !m_indexesNothing;
        if (m_profile.mode == StartMode::Urls)
            return;
        clear(m_profile.mustNotMatch, "mustnotmatch");
        if (m_profile.mode == StartMode::Sitemap || m_profile.range != Range::Wide)
            clear(m_profile.mustMatch, "mustmatch");
        m_profile.indexUnparsableByUrl &= m_profile.mode == StartMode::LinkList;
        if (m_profile.mode == StartMode::Sitemap) {
            m_profile.range = Range::Wide;
            m_profile.allowQueries = true;
            note("sitemapURL", Tr::tr("Entries are checked with conditional requests, not skipped by their lastmod."));
        }
        if (!m_profile.listLines.empty())
            m_profile.listFile.clear();
        if (!m_profile.listFile.empty())
            note("crawlingFile", Tr::tr("%1 was a file on the YaCy peer. It must be on this machine.")
                                     .arg(toQString(m_profile.listFile)));
    }

    void applyRange()
    {
        if (m_profile.mode != StartMode::Urls || m_profile.range == Range::Wide || m_profile.maxDepth == 0)
            return;
        note("range",
             m_profile.range == Range::Subpath
                 ? Tr::tr("The range is the start URL's folder. YaCy took the whole URL as a prefix.")
                 : Tr::tr("The range is the host itself. YaCy also admitted hosts whose names only begin the same."));
        if (m_hadNegation) {
            note("mustmatch",
                 Tr::tr("In YaCy this pattern widened the range to most of the web. Here both must hold."));
        } else if (!m_profile.mustMatch.empty()) {
            std::ranges::move(yacy::rangePatterns(m_profile), std::back_inserter(m_profile.mustMatch));
            m_profile.range = Range::Wide;
            note("mustmatch", Tr::tr("YaCy loads what matches this pattern or lies in the range, so the range became a "
                                     "further line of it, and range is wide."));
        }
    }

    void applyDeletion()
    {
        if (m_profile.deleteOld == DeleteOld::Off)
            return;
        if (deletionApplies(m_profile) && (!m_deletesNothing || m_profile.deleteOld != DeleteOld::ByAge)) {
            note("deleteold",
                 Tr::tr("YaCy deleted before crawling. Here it happens after a complete crawl, and asks first."));
            return;
        }
        m_profile.deleteOld = DeleteOld::Off;
        note("deleteold", Tr::tr("It cannot act with this range, depth, mode or unit, so it is off."));
    }

    void noteBehaviour()
    {
        m_profile.usesWorkers = m_left.take("crawlOrder") == "on";
        if (m_profile.usesWorkers)
            note("crawlOrder",
                 Tr::tr(
                     "Pages go to your own workers, if the workspace has a Redis server, and never to YaCy's peers."));
        if (m_profile.recrawl == Recrawl::NoDoubles)
            note("recrawl", Tr::tr("nodoubles skips known pages. YaCy says the same, but loads them again."));
        if (!m_profile.contentMustMatch.empty() || !m_profile.contentMustNotMatch.empty())
            note("indexcontentmustmatch",
                 Tr::tr("Content filters also see the title and URL, and their . matches line breaks."));
        if (m_profile.valency == Valency::Ignore || !m_profile.valencySwitches.empty()) {
            m_profile.ignoredTextKeepsLinks = false;
            note("valency_switch_tag_names",
                 Tr::tr("The names apply to any element and to tag names too; title and meta tags are always read."));
        }
        m_result.notes << Tr::tr(
            "Unlike YaCy, the crawl follows RFC 9309 in full, retries failures, strips session and "
            "tracking parameters, and sends one request at a time to a host.");
    }

    void noteLeftovers()
    {
        for (const auto &[name, value] : m_left.asKeyValueRange()) {
            const std::string plain = name.toStdString();
            const bool isKnown = ascii::hasWord("xdstopw xpstopw", plain) || name.startsWith("snapshots");
            if (ascii::hasWord(withoutEffect, plain) || (name.startsWith("vocabulary_") && value.isEmpty()) ||
                (isKnown && (value.isEmpty() || ascii::hasWord("off false -1", value.toStdString()))))
                continue;
            if (isKnown)
                note(name, Tr::tr("Crawlwright does not do this, so it is left out."));
            else
                note(name, Tr::tr("Not understood, and left out (%1).").arg(value));
        }
    }

    void applyOwnParameters()
    {
        m_profile.name = m_own.take("name");
        for (const auto &[name, value] : m_own.asKeyValueRange()) {
            const Result<const Option *> option = findOption(name);
            if (const Status set = option ? (*option)->setFromText(m_profile, value) : option.error(); !set)
                m_result.faults << set.error().message;
        }
    }

    void findFaults()
    {
        for (const Problem &problem : findProblems(m_profile))
            m_result.faults << problem.message();
    }

    Imported m_result;
    Profile &m_profile = m_result.profile;
    QMap<QString, QString> m_left;
    QMap<QString, QString> m_own;
    bool m_hadNegation = false;
    bool m_indexesNothing = false;
    bool m_deletesNothing = false;
};

} // namespace

Imported importYacy(const YacyStart &start)
{
    return Importer(start).run();
}

} // namespace cw
