#pragma once

#include "preview/PreviewSource.h"

#include <QTimer>
#include <QWidget>

class QTabWidget;

namespace cw {

class GridModel;
class ParametersTab;
class PlainLabel;
class ProbeAction;
class Remarks;
class SiteTab;
class UrlNotes;

/// What the plan beside it would do, as far as earlier crawls have mapped the site.
class PreviewPane : public QWidget
{
    Q_OBJECT

public:
    PreviewPane(PlanModel &model, CrawlFeed &feed, const NetworkSetup &setup);

    /// Probe and Why.
    QList<QAction *> commands() const;
    void probeWhenReady();

signals:
    void fieldRequested(const QString &option, int line);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum Tab { Site, Edit, Rules, Parameters, Checks };

    void createTabs();
    void showState();
    void showPreview();
    void showRules(const Summary &summary);
    void showChecks(const Preview &preview);
    void askWhy(const QString &url);

    PlanModel &m_model;
    const Workspace m_workspace;
    PreviewSource *m_source;
    ProbeAction *m_probe;
    QAction *m_why;
    PlainLabel *m_summary;
    PlainLabel *m_limits;
    PlainLabel *m_effect;
    PlainLabel *m_firstWarning;
    QTabWidget *m_tabs;
    SiteTab *m_site;
    UrlNotes *m_difference;
    GridModel *m_rules;
    ParametersTab *m_parameters;
    Remarks *m_checks;
    /// Quick work finishes without a word.
    QTimer m_progressTimer;
};

} // namespace cw
