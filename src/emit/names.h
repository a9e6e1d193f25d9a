// The names that traces and System.Type give to types and functions, and the short names that this folder uses.
#pragma once
#include <string>

#include "src/bound/tree.h"
#include "src/image/image.h"

namespace interleave::emit {

using csharp::Body;
using csharp::Category;
using csharp::Form;
using csharp::Member;
using csharp::MemberKind;
using csharp::MemberUse;
using csharp::Place;
using csharp::Special;
using csharp::Term;
using csharp::Type;
using csharp::TypeKind;
using csharp::Types;
using csharp::Variable;
using image::Access;
using image::ClassId;
using image::FieldId;
using image::FunctionId;
using image::Op;

// Type.Name.
[[nodiscard]] std::string short_name_of(const Type* type);
// Type.ToString().
[[nodiscard]] std::string full_name_of(const Type* type);
// `nested` is a lambda, local function or coroutine in the member, or null.
[[nodiscard]] std::string function_name(const MemberUse& use, const Body* nested);

}  // namespace interleave::emit
