#pragma once

#include "profile/Library.h"

#include <QMenu>

namespace cw {

class PlanModel;

/// Applies, saves and deletes presets.
class PresetMenu : public QMenu
{
    Q_OBJECT

public:
    PresetMenu(PlanModel &model, Library library, QWidget *parent);

signals:
    void failed(const QString &message);

private:
    void fill();
    void addPreset(const QString &name, const QString &label);
    void saveCurrent();
    void report(const Status &status);

    PlanModel &m_model;
    const Library m_library;
};

} // namespace cw
