#pragma once

#include "monitor/CrawlFeed.h"
#include "plan/PlanModel.h"
#include "planning/ChangeImpact.h"
#include "widgets/BackgroundRead.h"
#include "widgets/Dialog.h"

namespace cw {

class GridModel;
class PlainLabel;

/// Edits the options of a crawl that has begun, and shows what that would do while the user types.
class RulesDialog : public Dialog
{
    Q_OBJECT

public:
    enum class Topic { Rules, Speed };

    /// Opens as soon as the crawl's profile has been read, at this line of this option if it has that.
    static void openFor(QWidget *parent, CrawlFeed &feed, const QString &handle, Topic topic,
                        const QString &option = {}, int line = 0);

private:
    RulesDialog(QWidget *parent, CrawlFeed &feed, QString handle, Topic topic);

    void build(const Profile &profile);
    QWidget *createRulesPane();
    QWidget *createSpeedPane();
    void review();
    void showImpact(const Result<ChangeImpact> &impact);

    CrawlFeed &m_feed;
    const QString m_handle;
    const Topic m_topic;
    QString m_firstOption;
    int m_firstLine = 0;
    Profile m_original;
    PlanModel *m_model;
    Banner *m_errors;
    PlainLabel *m_summary;
    GridModel *m_examples;
    BackgroundRead<std::optional<Profile>> m_profileRead;
    BackgroundRead<ChangeImpact> m_impactRead;
};

} // namespace cw
