//: Reserve
__device__ char* Reserve(I64 bytes, int line) {
  char* memory = (char*)malloc(bytes ? bytes : 1);
  if (!memory) ReportFatalUserError("the heap of the device is full", nullptr, line);
  return memory;
}

//: Assign AssignTemporary
__device__ void Assign(void* left, void* right, void*, int line) {
  Box &to = *(Box*)left, &from = *(Box*)right;
  const int allocatable = 2, derived = 42, addendum = 1;
  if (to.type == derived && (to.extra & addendum) && to.attribute == allocatable)
    ReportFatalUserError("a GPU cannot assign an allocatable of derived type", nullptr, line);
  char* old = nullptr;
  bool differs = !to.base;
  for (int d = 0; d < from.rank; d++) differs |= to.dim[d].extent != from.dim[d].extent;
  if (differs && to.attribute == allocatable) {
    I64 bytes = to.width;
    for (int d = 0; d < from.rank; bytes *= from.dim[d++].extent)
      to.dim[d] = {from.dim[d].lower, from.dim[d].extent, bytes};
    old = to.base, to.base = Reserve(bytes, line);
  }
  I64 count = to.size(), given = from.size(), width = to.width < from.width ? to.width : from.width;
  if (from.rank && count != given) ReportFatalUserError("Assign: mismatching element counts", nullptr, line);
  // The bytes that each side spans tell whether the right may change while it is read.
  char *low[2] = {to.base, from.base}, *high[2] = {to.base + to.width, from.base + from.width};
  for (int side = 0; side < 2; side++) {
    Box& a = side ? from : to;
    for (int d = 0; d < a.rank; d++) (a.dim[d].stride < 0 ? low : high)[side] += (a.dim[d].extent - 1) * a.dim[d].stride;
  }
  char* saved = from.rank && count && low[0] < high[1] && low[1] < high[0] ? Reserve(given * width, line) : nullptr;
  for (I64 i = 0; saved && i < given; i++) memcpy(saved + i * width, from.at(i), width);
  for (I64 i = 0; i < count; i++) {
    MoveBytes(to.at(i), saved ? saved + i * width : from.at(i), width);
    memset(to.at(i) + width, ' ', to.width - width);
  }
  if (saved) free(saved);
  if (old) free(old);
}
#define AssignTemporary Assign

//: Transfer TransferSize
__device__ void TransferSize(void* result, void* source, void* mold, void*, int line, I64 size, int rank = 1) {
  Box &to = *(Box*)result, &from = *(Box*)source, &like = *(Box*)mold;
  to.width = like.width, to.type = like.type, to.rank = rank, to.attribute = 2;
  if (rank) to.dim[0] = {1, size, to.width};
  to.base = Reserve(size * to.width, line);
  for (I64 i = 0; i < size * to.width && i < from.size() * from.width; i++)
    to.base[i] = from.at(i / from.width)[i % from.width];
}
__device__ void Transfer(void* result, void* source, void* mold, void* file, int line) {
  Box &from = *(Box*)source, &like = *(Box*)mold;
  I64 size = like.rank && like.width ? (from.size() * from.width + like.width - 1) / like.width : !like.rank;
  TransferSize(result, source, mold, file, line, size, like.rank > 0);
}

//: Initialize
// The start of what Flang records of a derived type, and all that it records of a component.
template <int rank> struct Table { char* base; I64 width, rest, dim[rank][3], derived, length; };
struct DerivedType { Table<1> bindings; I64 name[3], size, more[17]; Table<1> components; };
struct Component {
  I64 name[3];
  signed char genre, category, kind, rank;
  I64 offset, length[2];
  DerivedType* derived;
  I64 more[4 + 8];
  Table<2> bounds;
  char* initial;
};

template <int depth> __device__ void InitializeOne(char* at, const DerivedType& type) {
  const int data = 1, complex = 3, character = 4;
  for (I64 i = 0; i < type.components.dim[0][1]; i++) {
    const Component& part = ((Component*)type.components.base)[i];
    I64 count = 1, width = part.derived ? part.derived->size : part.kind;
    width *= part.category == complex ? 2 : part.category == character ? part.length[1] : 1;
    for (I64 d = 0, *bounds = (I64*)part.bounds.base; part.genre == data && d < part.rank; d++)
      count *= bounds[4 * d + 3] < bounds[4 * d + 1] ? 0 : bounds[4 * d + 3] - bounds[4 * d + 1] + 1;
    if (part.genre != data) {
      Box& box = *(Box*)(at + part.offset);
      memset(&box, 0, 24 + 24 * part.rank);
      box.width = width, box.rank = part.rank, box.attribute = part.genre == 2 || part.genre == 5 ? 1 : 2;
    } else if (part.initial) {
      memcpy(at + part.offset, part.initial, count * width);
    } else if constexpr (depth > 0) {
      for (I64 k = 0; part.derived && k < count; k++) InitializeOne<depth - 1>(at + part.offset + k * width, *part.derived);
    } else if (part.derived) {
      ReportFatalUserError("a GPU cannot initialise types that are nested this deeply", nullptr, 0);
    }
  }
}
__device__ void Initialize(void* array, void*, int) {
  Box& a = *(Box*)array;
  for (I64 i = 0; i < a.size(); i++) InitializeOne<6>(a.at(i), **(DerivedType**)&a.dim[a.rank]);
}

//: IsContiguous
__device__ bool IsContiguous(void* array) {
  Box& a = *(Box*)array;
  I64 bytes = a.width;
  for (int d = 0; d < a.rank; bytes *= a.dim[d++].extent)
    if (a.dim[d].stride != bytes && a.dim[d].extent != 1) return a.size() == 0;
  return true;
}

//: CopyInAssign CopyOutAssign
__device__ void CopyInAssign(void* temporary, void* variable, void* file, int line) {
  Box &to = *(Box*)temporary, &from = *(Box*)variable;
  memcpy(&to, &from, 24 + 24 * from.rank);
  to.base = nullptr, to.attribute = 2, to.extra = 0;
  Assign(&to, &from, file, line);
}
__device__ void CopyOutAssign(void* variable, void* temporary, void* file, int line) {
  if (variable) Assign(variable, temporary, file, line);
  free(((Box*)temporary)->base);
}

//: Size
__device__ I64 Size(void* array, void*, int) { return ((Box*)array)->size(); }

//: Fold
// Combines the elements of an array that a mask, if there is one, lets through.
template <class T, class Element, class Step> __device__ T Fold(void* array, void* mask, T total, Step step) {
  Box& a = *(Box*)array;
  for (I64 i = 0; i < a.size(); i++)
    if (!mask || *((Box*)mask)->at(i)) total = step(total, *(Element*)a.at(i));
  return total;
}

//: Sum
// Reals are summed in double precision, with the rounding error of each step carried to the next.
template <class T> __device__ T Sum(void* array, void*, int, int, void* mask) {
  if ((T)0.5 == 0) return Fold<T, T>(array, mask, 0, [](T total, T x) { return total + x; });
  double lost = 0;
  return Fold<double, T>(array, mask, 0, [&](double total, T x) {
    double term = x - lost, sum = total + term;
    lost = sum - sum == 0 ? sum - total - term : 0;
    return sum;
  });
}

//: Product
template <class T> __device__ T Product(void* array, void*, int, int, void* mask) {
  return Fold<T, T>(array, mask, 1, [](T total, T x) { return total * x; });
}

//: Maxval Minval
template <class T> __device__ T Huge() {
  return (T)0.5 == 0 ? (T)(~0ULL >> (65 - 8 * sizeof(T))) : (T)(sizeof(T) == 4 ? 3.4028234663852886e38 : 1.7976931348623157e308);
}
template <class T> __device__ T Maxval(void* array, void*, int, int, void* mask) {
  return Fold<T, T>(array, mask, -Huge<T>() - ((T)0.5 == 0), [](T best, T x) { return x > best ? x : best; });
}
template <class T> __device__ T Minval(void* array, void*, int, int, void* mask) {
  return Fold<T, T>(array, mask, Huge<T>(), [](T best, T x) { return x < best ? x : best; });
}

//: Count Any All
__device__ I64 Count(void* mask, void*, int, int) {
  return Fold<I64, char>(mask, nullptr, 0, [](I64 total, char x) { return total + (x != 0); });
}
__device__ bool Any(void* mask, void*, int, int) { return Count(mask, nullptr, 0, 0) > 0; }
__device__ bool All(void* mask, void*, int, int) { return Count(mask, nullptr, 0, 0) == ((Box*)mask)->size(); }

//: DotProduct
template <class T> __device__ T DotProduct(void* left, void* right, void*, int line) {
  Box &a = *(Box*)left, &b = *(Box*)right;
  if (a.type != b.type) ReportFatalUserError("a GPU cannot take DOT_PRODUCT of two types", nullptr, line);
  T total = 0;
  for (I64 i = 0; i < a.size(); i++) total += *(T*)a.at(i) * *(T*)b.at(i);
  return total;
}

//: Norm2_4 Norm2_8
template <class T> __device__ T Norm2(void* array) {
  return Fold<double, T>(array, nullptr, 0, [](double norm, T x) { return hypot(norm, (double)x); });
}
__device__ float Norm2_4(void* array, void*, int, int) { return Norm2<float>(array); }
__device__ double Norm2_8(void* array, void*, int, int) { return Norm2<double>(array); }

//: Result
// Allocates a result of rank 1, or of rank 2 if it has columns.
__device__ char* Result(void* result, int type, I64 width, I64 rows, I64 columns, int line) {
  Box& to = *(Box*)result;
  to.type = type, to.width = width, to.rank = columns < 0 ? 1 : 2, to.attribute = 2;
  to.dim[0] = {1, rows, width};
  if (columns >= 0) to.dim[1] = {1, columns, rows * width};
  return to.base = Reserve(to.size() * width, line);
}

//: Transpose
__device__ void Transpose(void* result, void* matrix, void*, int line) {
  Box& a = *(Box*)matrix;
  I64 rows = a.dim[1].extent, columns = a.dim[0].extent;
  char* to = Result(result, a.type, a.width, rows, columns, line);
  for (I64 i = 0; i < a.size(); i++) memcpy(to + i * a.width, a.at(i / rows + i % rows * columns), a.width);
}

//: Matmul MatmulTranspose
template <class T> __device__ void Matmul(void* result, void* left, void* right, void*, int line, bool turned = false) {
  Box &a = *(Box*)left, &b = *(Box*)right;
  I64 inner = b.dim[0].extent, rows = a.rank == 2 ? a.dim[turned].extent : 1, columns = b.rank == 2 ? b.dim[1].extent : 1;
  if (rows * inner != a.size()) ReportFatalUserError("MATMUL: unacceptable operand shapes", nullptr, line);
  bool is_matrix = a.rank + b.rank == 4;
  T* to = (T*)Result(result, a.type, a.width, is_matrix ? rows : rows * columns, is_matrix ? columns : -1, line);
  for (I64 j = 0; j < columns; j++)
    for (I64 i = 0; i < rows; i++) {
      T total = 0;
      for (I64 k = 0; k < inner; k++) total += *(T*)a.at(turned ? k + i * inner : i + k * rows) * *(T*)b.at(k + j * inner);
      to[i + j * rows] = total;
    }
}
template <class T> __device__ void MatmulTranspose(void* result, void* left, void* right, void* file, int line) {
  Matmul<T>(result, left, right, file, line, true);
}

//: Maxloc Minloc MaxlocDim MinlocDim
template <class T, int sign> __device__ void Locate(void* result, void* array, int kind, int line, void* mask, bool back) {
  Box& a = *(Box*)array;
  I64 found = -1;
  T best = 0;
  for (I64 i = 0; i < a.size(); i++) {
    T x = *(T*)a.at(i);
    bool beats = found < 0 || (sign > 0 ? x > best : x < best) || (back && x == best) || (best != best && (back || x == x));
    if (beats && (!mask || *((Box*)mask)->at(i))) found = i, best = x;
  }
  char* to = Result(result, kind < 4 ? 6 + kind : 8 + kind / 4, kind, a.rank, -1, line);
  for (I64 d = 0, rest = found; d < a.rank; d++) {
    I64 at = found < 0 ? 0 : rest % a.dim[d].extent + 1;
    if (found >= 0) rest /= a.dim[d].extent;
    memcpy(to + d * kind, &at, kind);
  }
}
template <int sign> __device__ void LocateAlong(void* result, void* array, int kind, int line, void* mask, bool back) {
  switch (((Box*)array)->rank == 1 ? ((Box*)array)->type : 0) {
    case 9: Locate<int, sign>(result, array, kind, line, mask, back); break;
    case 10: Locate<I64, sign>(result, array, kind, line, mask, back); break;
    case 27: Locate<float, sign>(result, array, kind, line, mask, back); break;
    case 28: Locate<double, sign>(result, array, kind, line, mask, back); break;
    default: ReportFatalUserError("a GPU takes MAXLOC and MINLOC with DIM= only of a vector of kind 4 or 8", nullptr, line);
  }
  ((Box*)result)->rank = 0;
}
#define LOCATE(name, along, sign) \
  template <class T> __device__ void name(void* result, void* array, int kind, void*, int line, void* mask, bool back) { \
    Locate<T, sign>(result, array, kind, line, mask, back); } \
  __device__ void along(void* result, void* array, int kind, int, void*, int line, void* mask, bool back) { \
    LocateAlong<sign>(result, array, kind, line, mask, back); }
LOCATE(Maxloc, MaxlocDim, 1) LOCATE(Minloc, MinlocDim, -1)
