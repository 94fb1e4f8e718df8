#pragma once

#include "fetch/NetworkSetup.h"
#include "plan/PlanModel.h"
#include "store/Workspace.h"

#include <QWidget>

class QLineEdit;
class QStackedWidget;

namespace cw {

class Banner;
class CrawlFeed;
class OptionForm;
class PlainLabel;
class PresetMenu;
class PreviewPane;

/// Edits one profile and offers to start it.
class PlanPage : public QWidget
{
    Q_OBJECT

public:
    PlanPage(PlanModel &model, CrawlFeed &feed, const NetworkSetup &setup, QAction *save, QWidget *parent = nullptr);

    QAction *startAction() const { return m_start; }
    QList<QAction *> previewActions() const;
    PresetMenu *presetMenu() const { return m_presets; }
    /// Undo, redo, reset and the search over options.
    const QList<QAction *> &editActions() const { return m_editActions; }

    void readExclusions();
    /// It takes the place of the preview while the page is welcoming and the profile has no start point.
    void setWelcome(QWidget *welcome);
    void setWelcoming(bool isWelcoming);
    void probeWhenReady();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void createEditActions();
    QLayout *createHeader();
    void showState();

    PlanModel &m_model;
    const Workspace m_workspace;
    const NetworkSetup m_setup;
    Result<Lines> m_exclusions = Lines();
    QAction *m_start;
    QList<QAction *> m_editActions;
    PresetMenu *m_presets;
    QLineEdit *m_name;
    QLineEdit *m_filter;
    Banner *m_addedRules;
    OptionForm *m_form;
    PreviewPane *m_preview;
    QStackedWidget *m_side;
    PlainLabel *m_summary;
    PlainLabel *m_speed;
    bool m_isWelcoming = false;
};

} // namespace cw
