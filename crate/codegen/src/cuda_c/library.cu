typedef long long I64;
typedef unsigned long long U64;
template <class T, I64 N> struct Array { T e[N]; };
template <class T> struct Complex { T re, im; };

//: BitCast
template <class To, class From> __device__ To BitCast(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

//: MoveBytes
__device__ void* MoveBytes(void* to, const void* from, U64 count) {
  if ((U64)to - (U64)from >= count)
    for (U64 i = 0; i < count; i++) ((char*)to)[i] = ((const char*)from)[i];
  else
    while (count--) ((char*)to)[count] = ((const char*)from)[count];
  return to;
}

//: SetBytes
__device__ void* SetBytes(void* to, int byte, U64 count) { return memset(to, byte, count); }

//: Alloca StackSave StackRestore
__device__ __forceinline__ void* Alloca(U64 bytes) {
  void* at;
  asm volatile("alloca.u64 %0, %1, 16; cvta.local.u64 %0, %0;" : "=l"(at) : "l"(bytes));
  return at;
}
__device__ __forceinline__ void* StackSave() {
  void* top;
  asm volatile("stacksave.u64 %0;" : "=l"(top) :: "memory");
  return top;
}
__device__ __forceinline__ void StackRestore(void* top) { asm volatile("stackrestore.u64 %0;" :: "l"(top) : "memory"); }

//: LaneId
__device__ int LaneId() { return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32; }

//: GlobalTimer
__device__ I64 GlobalTimer() {
  I64 time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

//: Differ Unordered
template <class T> __device__ bool Differ(T a, T b) { return a < b || a > b; }
template <class T> __device__ bool Unordered(T a, T b) { return a != a || b != b; }

//: Maximum Minimum
template <class T> __device__ T Maximum(T a, T b) { return a > b || a != a ? a : b; }
template <class T> __device__ T Minimum(T a, T b) { return a < b || a != a ? a : b; }

//: Bits
template <class T> __device__ U64 Bits(T x) { return (U64)x & (~0ULL >> (64 - 8 * sizeof x)); }

//: UnsignedMaximum UnsignedMinimum
template <class T> __device__ T UnsignedMaximum(T a, T b) { return Bits(a) > Bits(b) ? a : b; }
template <class T> __device__ T UnsignedMinimum(T a, T b) { return Bits(a) < Bits(b) ? a : b; }

//: Magnitude
template <class T> __device__ T Magnitude(T x) { return x < 0 ? -x : x; }

//: CountOnes
template <class T> __device__ T CountOnes(T x) { return __popcll(Bits(x)); }

//: LeadingZeros
template <class T> __device__ T LeadingZeros(T x) { return __clzll(Bits(x)) - (64 - 8 * sizeof x); }

//: TrailingZeros
template <class T> __device__ T TrailingZeros(T x) { return x ? __ffsll(Bits(x)) - 1 : 8 * sizeof x; }

//: ReverseBits
template <class T> __device__ T ReverseBits(T x) { return __brevll(Bits(x)) >> (64 - 8 * sizeof x); }

//: FunnelLeft FunnelRight
template <class T> __device__ T FunnelLeft(T high, T low, T by) {
  int width = 8 * sizeof by, n = Bits(by) % width;
  return n ? Bits(high) << n | Bits(low) >> (width - n) : high;
}
template <class T> __device__ T FunnelRight(T high, T low, T by) {
  int width = 8 * sizeof by, n = Bits(by) % width;
  return n ? Bits(high) << (width - n) | Bits(low) >> n : low;
}

//: IsOfClass
// The bits are LLVM's: two for NaN, then each class from minus infinity to plus infinity.
template <class T, int classes> __device__ bool IsOfClass(T x) {
  double least = sizeof x == 4 ? 1.17549435082228751e-38 : 2.2250738585072014e-308;
  int away = x == 0 ? 0 : fabs(x) < least ? 1 : x - x == 0 ? 2 : 3;
  return x != x ? classes & 2 : classes >> (copysign(1.0, (double)x) < 0 ? 5 - away : 6 + away) & 1;
}

//: Power FPow4i FPow8i FPow4k FPow8k
template <class T> __device__ T Power(T x, I64 n) {
  T result = 1;
  for (U64 k = n < 0 ? -(U64)n : n; k; k >>= 1, x *= x)
    if (k & 1) result *= x;
  return n < 0 ? 1 / result : result;
}
#define FPow4i Power
#define FPow8i Power
#define FPow4k Power
#define FPow8k Power

//: Truncate
template <class To, class From> __device__ To Truncate(From x) {
  const To most = ~0ULL >> (64 - 8 * sizeof(To) + ((To)-1 < 0)), least = ~most;
  return x != x ? 0 : x >= (From)most ? most : x <= (From)least ? least : (To)x;
}

//: Mod Modulo
template <class T> __device__ T Mod(T a, T p, void*, int) { return fmod(a, p); }
template <class T> __device__ T Modulo(T a, T p, void*, int) {
  T rest = fmod(a, p);
  return rest != 0 && (a < 0) != (p < 0) ? rest + p : rest;
}

//: cabs cabsf
__device__ double cabs(double re, double im) { return hypot(re, im); }
__device__ float cabsf(Array<float, 2> z) { return hypotf(z.e[0], z.e[1]); }

//: __divdc3 __divsc3
__device__ Complex<double> __divdc3(double a, double b, double c, double d) {
  double scale = fmax(fabs(c), fabs(d));
  c /= scale, d /= scale;
  double size = (c * c + d * d) * scale;
  return {(a * c + b * d) / size, (b * c - a * d) / size};
}
__device__ Array<float, 2> __divsc3(float a, float b, float c, float d) {
  Complex<double> z = __divdc3(a, b, c, d);
  return {{(float)z.re, (float)z.im}};
}

//: cexp clog csqrt csin ccos cexpf clogf csqrtf csinf ccosf
__device__ Complex<double> cexp(double x, double y) { return {exp(x) * cos(y), exp(x) * sin(y)}; }
__device__ Complex<double> clog(double x, double y) { return {log(hypot(x, y)), atan2(y, x)}; }
__device__ Complex<double> csin(double x, double y) { return {sin(x) * cosh(y), cos(x) * sinh(y)}; }
__device__ Complex<double> ccos(double x, double y) { return {cos(x) * cosh(y), -sin(x) * sinh(y)}; }
__device__ Complex<double> csqrt(double x, double y) {
  double large = sqrt((hypot(x, y) + fabs(x)) / 2), small = large == 0 ? 0 : fabs(y) / (2 * large);
  return {x < 0 ? small : large, copysign(x < 0 ? large : small, y)};
}
#define SINGLE(single, full) __device__ Array<float, 2> single(Array<float, 2> z) { \
  Complex<double> w = full(z.e[0], z.e[1]); return {{(float)w.re, (float)w.im}}; }
SINGLE(cexpf, cexp) SINGLE(clogf, clog) SINGLE(csqrtf, csqrt) SINGLE(csinf, csin) SINGLE(ccosf, ccos)

//: AtomicMaximum AtomicMinimum AtomicSwap
template <class T, class Word, class Change> __device__ T AtomicChange(Word* at, Change change) {
  for (Word seen = *(volatile Word*)at, old;; seen = old) {
    old = atomicCAS(at, seen, BitCast<Word>(change(BitCast<T>(seen))));
    if (old == seen) return BitCast<T>(old);
  }
}
#define ATOMIC(name, result) \
  __device__ float name(float* at, float x) { \
    return AtomicChange<float>((unsigned*)at, [=](float old) -> float { return result; }); } \
  __device__ double name(double* at, double x) { \
    return AtomicChange<double>((U64*)at, [=](double old) -> double { return result; }); }
ATOMIC(AtomicMaximum, fmax(old, x)) ATOMIC(AtomicMinimum, fmin(old, x)) ATOMIC(AtomicSwap, x)

//: AtomicAddEach
template <class T, I64 N> __device__ Array<T, N> AtomicAddEach(Array<T, N>* at, Array<T, N> x) {
  for (int i = 0; i < N; i++) x.e[i] = atomicAdd(&at->e[i], x.e[i]);
  return x;
}

//: CharacterCompareScalar1
__device__ int CharacterCompareScalar1(void* a, void* b, I64 m, I64 n) {
  for (I64 i = 0; i < m || i < n; i++) {
    int x = i < m ? ((unsigned char*)a)[i] : ' ', y = i < n ? ((unsigned char*)b)[i] : ' ';
    if (x != y) return x < y ? -1 : 1;
  }
  return 0;
}

//: Box
// A descriptor of any rank.
struct Box {
  char* base;
  I64 width;
  int version;
  signed char rank, type, attribute, extra;
  struct { I64 lower, extent, stride; } dim[15];

  __device__ I64 size() const {
    I64 size = 1;
    for (int d = 0; d < rank; d++) size *= dim[d].extent;
    return size;
  }
  // A scalar stands for every element.
  __device__ char* at(I64 i) const {
    char* at = base;
    for (int d = 0; d < rank; i /= dim[d++].extent) at += i % dim[d].extent * dim[d].stride;
    return at;
  }
};

//: Requests Request
// What kernels ask of the host. Each request is six words and then its bytes, padded to a word.
__device__ struct RequestList { U64 used, words[1 << 20]; } Requests;
enum class Ask { BeginList, BeginFormatted, Items, End, Stop, StopText, Crash };

// Gives the place of the bytes. A request that does not fit is only counted.
__device__ char* Request(Ask what, void* statement, U64 a, U64 b, U64 c, U64 bytes, const void* from) {
  U64 count = 6 + (bytes + 7) / 8, start = atomicAdd(&Requests.used, count);
  if (start + count > sizeof Requests.words / 8) return nullptr;
  U64* words = Requests.words + start;
  U64 head[] = {(U64)what, (U64)(statement ? statement : words + 6), a, b, c, bytes};
  for (int i = 0; i < 6; i++) words[i] = head[i];
  if (from) memcpy(words + 6, from, bytes);
  return (char*)(words + 6);
}

//: Leave
__device__ void Leave() { asm volatile("exit;"); }

//: StopStatement StopStatementText
__device__ void StopStatement(int code, bool error, bool quiet) {
  Request(Ask::Stop, nullptr, code, error, quiet, 0, nullptr);
  Leave();
}
__device__ void StopStatementText(void* text, I64 length, bool error, bool quiet) {
  Request(Ask::StopText, nullptr, 0, error, quiet, length, text);
  Leave();
}

//: ReportFatalUserError
__device__ void ReportFatalUserError(const void* message, void*, int) {
  U64 length = 0;
  while (((const char*)message)[length]) length++;
  Request(Ask::Crash, nullptr, 0, 0, 0, length, message);
  Leave();
}

//: BeginExternalListOutput BeginExternalFormattedOutput EndIoStatement
__device__ void* BeginExternalListOutput(int unit, void*, int) {
  return Request(Ask::BeginList, nullptr, unit, 0, 0, 0, nullptr);
}
__device__ void* BeginExternalFormattedOutput(void* format, I64 length, void*, int unit, void*, int) {
  return Request(Ask::BeginFormatted, nullptr, unit, 0, 0, length, format);
}
__device__ int EndIoStatement(void* io) { return Request(Ask::End, io, 0, 0, 0, 0, nullptr), 0; }

//: OutputInteger8 OutputInteger16 OutputInteger32 OutputInteger64 OutputReal32 OutputReal64 OutputComplex32 OutputComplex64 OutputLogical OutputAscii
// The numbers are the type codes of descriptors.
template <class T> __device__ bool Output(int type, void* io, T x) {
  return Request(Ask::Items, io, type, sizeof x, 1, sizeof x, &x);
}
__device__ bool OutputInteger8(void* io, signed char x) { return Output(7, io, x); }
__device__ bool OutputInteger16(void* io, short x) { return Output(8, io, x); }
__device__ bool OutputInteger32(void* io, int x) { return Output(9, io, x); }
__device__ bool OutputInteger64(void* io, I64 x) { return Output(10, io, x); }
__device__ bool OutputReal32(void* io, float x) { return Output(27, io, x); }
__device__ bool OutputReal64(void* io, double x) { return Output(28, io, x); }
__device__ bool OutputComplex32(void* io, float x, float y) { return Output(34, io, Complex<float>{x, y}); }
__device__ bool OutputComplex64(void* io, double x, double y) { return Output(35, io, Complex<double>{x, y}); }
__device__ bool OutputLogical(void* io, bool x) { return Output(39, io, x); }
__device__ bool OutputAscii(void* io, void* text, I64 length) { return Request(Ask::Items, io, 40, length, 1, length, text); }

//: OutputDescriptor
__device__ bool OutputDescriptor(void* io, void* array) {
  Box& a = *(Box*)array;
  char* to = Request(Ask::Items, io, a.type, a.width, a.size(), a.size() * a.width, nullptr);
  for (I64 i = 0; to && i < a.size(); i++) memcpy(to + i * a.width, a.at(i), a.width);
  return to;
}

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

//: Exponent4_4 Exponent8_4
__device__ int Exponent8_4(double x) { return x == 0 ? 0 : x - x == 0 ? ilogb(x) + 1 : 2147483647; }
__device__ int Exponent4_4(float x) { return Exponent8_4(x); }

//: cpowi zpowi cpowk zpowk
template <class T> __device__ Complex<T> ComplexPower(Complex<T> z, I64 n) {
  Complex<T> w = {1, 0};
  for (U64 k = n < 0 ? -(U64)n : n; k; k >>= 1, z = {z.re * z.re - z.im * z.im, 2 * z.re * z.im})
    if (k & 1) w = {w.re * z.re - w.im * z.im, w.re * z.im + w.im * z.re};
  T size = w.re * w.re + w.im * w.im;
  return n < 0 ? Complex<T>{w.re / size, -w.im / size} : w;
}
__device__ Complex<double> zpowk(double x, double y, I64 n) { return ComplexPower<double>({x, y}, n); }
__device__ Array<float, 2> cpowk(Array<float, 2> z, I64 n) {
  Complex<float> w = ComplexPower<float>({z.e[0], z.e[1]}, n);
  return {{w.re, w.im}};
}
#define zpowi zpowk
#define cpowi cpowk
