#pragma once

#include "doctor/checkup.h"

namespace rowan {

/// Puts the questions of resources/quiz.json to the model, about Rowan's sample, and ends with a verdict.
QList<Exam> quizExams(const Connection &connection);

} // namespace rowan
