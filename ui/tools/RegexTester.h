#pragma once

#include "profile/Profile.h"
#include "store/Crawls.h"
#include "widgets/BackgroundRead.h"
#include "widgets/Dialog.h"
#include "widgets/GridModel.h"

namespace cw {

class LinesEdit;
class PatternEdit;
class PlainLabel;

/// Tries patterns on sample strings with the engine's own matcher.
class RegexTester : public Dialog
{
    Q_OBJECT

public:
    /// With `onAccepted`, the dialog has an OK button that hands the patterns back.
    RegexTester(QWidget *parent, const Workspace &workspace, const Lines &patterns, const Lines &samples,
                std::function<void(const Lines &)> onAccepted = {});

private:
    struct Trial {
        std::vector<GridModel::Row> rows;
        int matches = 0;
    };

    QLayout *createBuilder();
    QWidget *createCrawlChooser();
    void test();
    void showTrial(Trial trial);

    const Workspace m_workspace;
    PatternEdit *m_patterns;
    LinesEdit *m_samples;
    PlainLabel *m_summary;
    GridModel *m_results;
    Background<Trial> m_trial;
    BackgroundRead<QStringList> m_crawlUrls;
    std::unique_ptr<BackgroundRead<std::vector<CrawlRecord>>> m_crawls;
};

} // namespace cw
