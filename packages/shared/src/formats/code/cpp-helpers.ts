// These are the C++ functions that an exported program has before `main`.

export const HELPERS = `#define CHECK(call) check(#call, call)

static void check(const char *call, int status) {
  if (status == 0) return;
  const char *message = aclGetRecentErrMsg();
  std::fprintf(stderr, "%s\\nfailed with status %d\\n%s\\n", call, status, message ? message : "");
  std::exit(1);
}

template <class Word> static size_t bytesOf(const std::vector<Word> &data) { return data.size() * sizeof(Word); }

static void *allocate(size_t bytes) {
  void *memory = nullptr;
  if (bytes) CHECK(aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  return memory;
}

static void copy(void *to, const void *from, size_t bytes, aclrtMemcpyKind kind) {
  if (bytes) CHECK(aclrtMemcpy(to, bytes, from, bytes, kind));
}

static aclTensor *describe(const std::vector<int64_t> &shape, const std::vector<int64_t> &strides,
                           int64_t offset, aclDataType dtype, int64_t stored, void *memory) {
  aclTensor *tensor = aclCreateTensor(shape.data(), shape.size(), dtype, strides.data(), offset,
                                      ACL_FORMAT_ND, &stored, 1, memory);
  check("aclCreateTensor", tensor ? 0 : -1);
  return tensor;
}

// This finds the place in storage of a view's element.
static int64_t locate(int64_t element, const std::vector<int64_t> &shape, const std::vector<int64_t> &strides,
                      int64_t offset) {
  for (size_t axis = shape.size(); axis-- > 0; element /= shape[axis]) offset += element % shape[axis] * strides[axis];
  return offset;
}`;

export const LOAD_HELPER = `template <class Word> static void load(const char *path, std::vector<Word> &data) {
  FILE *file = std::fopen(path, "rb");
  if (!file || std::fread(data.data(), sizeof(Word), data.size(), file) != data.size()) {
    std::fprintf(stderr, "%s is missing or too short\\n", path);
    std::exit(2);
  }
  std::fclose(file);
}`;

export const PACKING_HELPERS = `// The device holds two 4-bit values in a byte. The first is in the low half.
inline void pack(std::vector<uint8_t> &data) {
  std::vector<uint8_t> packed((data.size() + 1) / 2);
  for (size_t i = 0; i < data.size(); i++) packed[i / 2] |= data[i] << (i % 2 * 4);
  data.swap(packed);
}

inline uint8_t unpack(const std::vector<uint8_t> &data, int64_t at) { return data[at / 2] >> (at % 2 * 4) & 15; }`;

export const SCALAR_HELPER = `template <class Number> static aclScalar *createScalar(Number value, aclDataType dtype) {
  aclScalar *scalar = aclCreateScalar(&value, dtype);
  check("aclCreateScalar", scalar ? 0 : -1);
  return scalar;
}`;

export const ARRAY_HELPER = `static aclIntArray *createIntArray(std::vector<int64_t> values) {
  // An empty vector can have a null pointer for its data.
  values.reserve(1);
  aclIntArray *array = aclCreateIntArray(values.data(), values.size());
  check("aclCreateIntArray", array ? 0 : -1);
  return array;
}`;

/** CANN 8.5 reads the context's setting, and later releases the process's. */
export const DETERMINISM = [
  'CHECK(aclrtCtxSetSysParamOpt(ACL_OPT_DETERMINISTIC, 1));',
  'CHECK(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 1));',
];
