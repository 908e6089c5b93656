import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sandbox } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

// The other tests trust the stand-in to notice a mistake with a scalar, so this program makes each one.
const PROGRAM = `#include "aclnnop/aclnn_mul.h"
#include <string.h>

int main(int count, char **words) {
  const char *mistake = words[count - 1];
  int64_t length = 0, stride = 1;
  double value = 2;
  uint64_t size;
  aclOpExecutor *executor;
  aclInit(NULL);
  aclrtSetDevice(0);
  aclTensor *tensor = aclCreateTensor(&length, 1, ACL_FLOAT, &stride, 0, ACL_FORMAT_ND, &length, 1, NULL);
  aclScalar *scalar = aclCreateScalar(&value, ACL_DOUBLE);
  if (!strcmp(mistake, "null")) return aclnnMulsGetWorkspaceSize(tensor, NULL, tensor, &size, &executor) == 161001;
  if (!strcmp(mistake, "kind")) aclnnMulsGetWorkspaceSize(tensor, (aclScalar *)tensor, tensor, &size, &executor);
  if (strcmp(mistake, "leak")) aclDestroyScalar(scalar);
  if (!strcmp(mistake, "twice")) aclDestroyScalar(scalar);
  if (!strcmp(mistake, "stale")) aclnnMulsGetWorkspaceSize(tensor, scalar, tensor, &size, &executor);
  aclDestroyTensor(tensor);
  aclrtResetDevice(0);
  return aclFinalize();
}`;

test('the stand-in notices each mistake with a scalar', () => {
  const box = sandbox();
  onTestFinished(box.remove);
  const folder = join(STAND_IN['8.1'], 'lib64');
  const links = [`-L${folder}`, `-Wl,-rpath-link,${folder}`, '-lopapi', '-lnnopbase', '-lascendcl'];
  execFileSync('cc', ['-xc', '-', `-I${STAND_IN.include[0]}`, ...links], { cwd: box.folder, input: PROGRAM });
  const run = (mistake) =>
    spawnSync('./a.out', [mistake], { cwd: box.folder, env: { ...box.env, LD_LIBRARY_PATH: folder } });

  expect([run('none').status, run('null').status, box.misuse()]).toEqual([0, 1, []]);
  for (const mistake of ['leak', 'twice', 'kind', 'stale']) run(mistake);
  expect(box.misuse()).toEqual([
    'aclFinalize leaks=1',
    'violation: aclDestroyScalar got something that is not a live scalar',
    'violation: aclnnMulsGetWorkspaceSize got something that is not a live scalar',
    'violation: aclnnMulsGetWorkspaceSize got something that is not a live scalar',
  ]);
});
