/** For each kind of file that is not read, a line that saves its scores as one that is. */
export const CONVERSIONS: Partial<Record<string, string>> = {
  hdf5: 'f = h5py.File("scores.h5"); numpy.savez("scores.npz", **{k: f[k][()] for k in f})',
  mat73: 'load("scores.mat"); save("scores.mat", "-v7")',
  pickle: `json.dump(pandas.read_pickle("scores.pkl"), open("scores.json", "w"), default=lambda x: x.to_dict() if hasattr(x, "columns") else x.tolist())`,
  pickledArray: `json.dump(numpy.load("scores.npy", allow_pickle=True), open("scores.json", "w"), default=lambda x: x.tolist())`,
  pickledEntry: `json.dump(dict(numpy.load("scores.npz", allow_pickle=True)), open("scores.json", "w"), default=lambda x: x.tolist())`,
  torch: `json.dump(torch.load("scores.pt", map_location="cpu"), open("scores.json", "w"), default=lambda x: x.tolist())`,
  arrow: 'pandas.read_feather("scores.feather").to_parquet("scores.parquet")',
  safetensors: 'numpy.savez("scores.npz", **safetensors.numpy.load_file("scores.safetensors"))',
  kaldi: "copy-vector ark:vectors.ark ark,t:vectors.txt",
  octave: 'load("scores.mat"); save("-v7", "scores.mat")',
  rData: 'write.csv(get(load("scores.RData")), "scores.csv")',
  rds: 'write.csv(readRDS("scores.rds"), "scores.csv")',
  lfsPointer: "git lfs pull",
};
