#pragma once

#include "profile/Profile.h"
#include "store/Workspace.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace cw {

class PatternEdit;

/// One host's filters, speed and renderer.
class HostRulesPane : public QWidget
{
    Q_OBJECT

public:
    explicit HostRulesPane(const Workspace &workspace);

    void load(const HostRules &rules);
    void store(HostRules &rules) const;

signals:
    void changed();

private:
    PatternEdit *m_doNotFollow;
    PatternEdit *m_doNotIndex;
    QSpinBox *m_delay;
    QSpinBox *m_parallel;
    QComboBox *m_renderer;
};

} // namespace cw
