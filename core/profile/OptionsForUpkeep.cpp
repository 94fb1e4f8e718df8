#include "profile/HostLogin.h"
#include "profile/OptionRows.h"
#include "profile/Schedule.h"
#include "profile/SolrAddress.h"

namespace cw::rows {

namespace {

bool hasSchedule(const Profile &profile)
{
    return !profile.schedule.empty();
}

bool hasSolr(const Profile &profile)
{
    return !profile.solrUrl.empty();
}

constexpr Choice publishTimes[] = {
    {"manual", QT_TRANSLATE_NOOP("Crawlwright", "By hand")},
    {"finished", QT_TRANSLATE_NOOP("Crawlwright", "When the crawl has finished")},
    {"live", QT_TRANSLATE_NOOP("Crawlwright", "As the crawl runs")},
};

constexpr Option maintenanceOptionRows[] = {
    {"schedule", OptionGroup::Upkeep, TextField{&Profile::schedule, checkSchedule, "daily at 03:00"},
     QT_TRANSLATE_NOOP("Crawlwright", "Repeat"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "hourly, daily, weekly, monthly, or an interval such as 30m, 12h or 3d. \"keep fresh every 7 "
                       "days\" also checks the known pages that are no longer linked. It acts for the profiles saved "
                       "in the workspace, while the window or serve is running.")},
    {"scheduleEnabled", OptionGroup::Upkeep, BoolField{&Profile::isScheduleOn},
     QT_TRANSLATE_NOOP("Crawlwright", "Schedule is switched on"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "When off, the schedule is kept but starts nothing. Imported schedules begin like that."),
     hasSchedule},
    {"keepCrawls", OptionGroup::Upkeep, IntegerField{&Profile::keepCrawls, 1, 100000},
     QT_TRANSLATE_NOOP("Crawlwright", "Scheduled runs to keep"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "Older runs are deleted with their logs. Their documents stay, and so do crawls that were started by hand."),
     hasSchedule},
    {"solrURL", OptionGroup::Upkeep,
     TextField{&Profile::solrUrl, parses<parseSolrAddress>, "http://localhost:8983/solr/pages"},
     QT_TRANSLATE_NOOP("Crawlwright", "Solr collection"),
     QT_TRANSLATE_NOOP("Crawlwright", "The address of the collection that this profile's documents are flushed to.")},
    {"solrUser", OptionGroup::Upkeep, TextField{&Profile::solrUser, checkOneLine, "indexer"},
     QT_TRANSLATE_NOOP("Crawlwright", "Solr user"), QT_TRANSLATE_NOOP("Crawlwright", "For Basic authentication."),
     hasSolr},
    {"solrPasswordEnv", OptionGroup::Upkeep, TextField{&Profile::solrPasswordEnv, checkVariableName, "SOLR_PASSWORD"},
     QT_TRANSLATE_NOOP("Crawlwright", "Solr password variable"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "The environment variable that holds the password. If empty, the keychain does: enter it in the Solr dialog."),
     hasSolr},
    {"publishWhen", OptionGroup::Upkeep, choiceOf<&Profile::publishWhen>(publishTimes),
     QT_TRANSLATE_NOOP("Crawlwright", "Flush to Solr"),
     QT_TRANSLATE_NOOP("Crawlwright", "A flush sends what was added, changed or removed since the last one."), hasSolr},
};

} // namespace

std::span<const Option> upkeep()
{
    return maintenanceOptionRows;
}

} // namespace cw::rows
